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
