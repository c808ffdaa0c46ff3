import type { ReactNode } from "react";
import { DeadEnd } from "./_site/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="There is no such page">
      The link may have been cut short. Ask for it again, or start a game of your own.
    </DeadEnd>
  );
}
