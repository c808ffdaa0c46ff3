import type { ReactNode } from "react";
import styles from "./board-layout.module.css";

interface BoardLayoutProps {
  readonly bar: ReactNode;
  readonly board: ReactNode;
  /** Stays in view with the board, on every screen. */
  readonly controls?: ReactNode;
  readonly children?: ReactNode;
}

/** The layout of every page that is about one board. */
export function BoardLayout({ bar, board, controls, children }: BoardLayoutProps): ReactNode {
  return (
    <main className={styles.stage}>
      <div className={styles.bar}>{bar}</div>
      <div className={styles.board}>{board}</div>
      <div className={`${styles.side} screen-only`}>
        {controls}
        {children}
      </div>
    </main>
  );
}

export function BoardTitle({ title, detail }: { title: string; detail?: ReactNode }): ReactNode {
  return (
    <h1 className={styles.title}>
      <span>{title}</span> <span>{detail}</span>
    </h1>
  );
}
