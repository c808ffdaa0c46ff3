import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import styles from "./ui.module.css";

interface Props {
  readonly summary: ReactNode;
  /** Of those with one name, only one is open at a time. */
  readonly name?: string;
  readonly children: ReactNode;
}

/** What most players don't need, one tap further away. It is not drawn until it is opened. */
export function Folded({ summary, name, children }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details
      className={styles.folded}
      name={name}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>
        {summary}
        <ChevronDown />
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
