import type { ReactNode } from "react";

function intoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}

export function WrongNotice({ onCheck }: { onCheck?: () => void }): ReactNode {
  return (
    <div className="notice stack" ref={intoView}>
      <p role="alert">
        The board is full, but it is not the solution. Something is wrong somewhere.
      </p>
      {onCheck && <button onClick={onCheck}>Show my mistakes</button>}
    </div>
  );
}

export function UncheckedNotice(): ReactNode {
  return (
    <p className="notice" role="status" ref={intoView}>
      The board is full, and is waiting to be checked. That happens as soon as the site has saved
      your moves.
    </p>
  );
}
