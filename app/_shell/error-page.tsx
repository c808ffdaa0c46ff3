import type { ReactNode } from "react";
import { Link } from "./link";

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
