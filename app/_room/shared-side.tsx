import type { ReactNode } from "react";
import type { InRoom } from "../_play/context";
import { Chat } from "./chat";
import { People } from "./people";
import { DealForm } from "./seed-form";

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
