import type { ReactNode } from "react";
import { Link } from "./link";

/** A whole page that says why there is nothing here, and what to do next. */
export function ErrorPage({
  title,
  children,
  action,
}: {
  title: string;
  children: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <main className="page narrow">
      <h1>{title}</h1>
      <p role="alert">{children}</p>
      <div className="row">
        {action}
        <Link href="/" className={action ? "button" : "button primary"}>
          Play a puzzle
        </Link>
      </div>
    </main>
  );
}
