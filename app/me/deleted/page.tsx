import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "../../_shell/link";

export const metadata: Metadata = { title: "Deleted", robots: { index: false } };

/** It calls no API, since that would create a new guest. */
export default function DeletedPage(): ReactNode {
  return (
    <main className="page narrow">
      <h1>Your data has been deleted</h1>
      <p>Your name, games, times and chat are gone from this site, and from this device.</p>
      <div>
        <Link className="button primary" href="/">
          Play as a new guest
        </Link>
      </div>
    </main>
  );
}
