"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "./_site/dead-end";

export default function Broken(): ReactNode {
  return (
    <DeadEnd
      title="Something went wrong"
      action={
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      }
    >
      Your moves are safe. Reload the page to carry on.
    </DeadEnd>
  );
}
