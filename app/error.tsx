"use client";

import type { ReactNode } from "react";
import { ErrorPage } from "./_shell/error-page";

export default function UnexpectedError(): ReactNode {
  return (
    <ErrorPage
      title="Something went wrong"
      action={
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      }
    >
      Your moves are safe. Reload the page to carry on.
    </ErrorPage>
  );
}
