import type { ReactNode } from "react";
import type { InRoom } from "../_play/context";
import { Chat } from "./chat";
import { DealForm } from "./deal-form";
import { People } from "./people";

export function RaceSide({ context }: InRoom): ReactNode {
  return (
    <>
      <People context={context} invitation="Race me at sudoku!" />
      <Chat context={context} />
    </>
  );
}

export function TeamSide({ context }: InRoom): ReactNode {
  return (
    <>
      <People context={context} invitation="Solve this sudoku with me!" />
      <DealForm context={context} />
      <Chat context={context} />
    </>
  );
}
