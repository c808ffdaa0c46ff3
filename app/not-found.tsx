import type { ReactNode } from "react";
import { ErrorPage } from "./_shell/error-page";

export default function NotFound(): ReactNode {
  return (
    <ErrorPage title="There is no such page">
      The link may have been cut short. Ask for it again, or start a game of your own.
    </ErrorPage>
  );
}
