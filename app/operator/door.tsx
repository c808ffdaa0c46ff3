"use client";

import { type ReactNode, useEffect, useState } from "react";
import { call, noteStale } from "@/lib/client/api";
import { Problem } from "@/lib/protocol/errors";
import type { Overview } from "@/lib/protocol/operator";
import { Awaiting } from "../_site/awaiting";
import { Link } from "../_site/link";
import { useLoaded } from "../_site/use-api";
import { useKeyInLink } from "../_site/use-key-in-link";
import { ActionButton } from "../_ui/button";
import { messageOf } from "../_ui/toast";
import { Desk } from "./desk";

const REFRESH_MS = 10_000;

/** Null for somebody who is not the operator. */
const overviewIfAllowed = (): Promise<Overview | null> =>
  call("GET /api/operator/overview", {}).catch((error: unknown) => {
    if (error instanceof Problem && error.code === "forbidden") return null;
    throw error;
  });

/** Uses up the link that the page was opened with. Null until that is over; then what went wrong, if anything. */
function useLink(): string | null {
  const [outcome, setOutcome] = useState<string | null>(null);
  useKeyInLink((key) => {
    if (key === null) return setOutcome("");
    void call("POST /api/operator/session", { key })
      .then(() => "", messageOf)
      .then(setOutcome)
      .then(noteStale);
  });
  return outcome;
}

/** Lets the operator in, and tells anybody else how. */
export function Door(): ReactNode {
  const problem = useLink();
  const overview = useLoaded(problem === null ? null : ["live", "overview"], overviewIfAllowed);
  const isIn = Boolean(overview.data);
  useEffect(() => {
    const timer = isIn ? setInterval(() => document.hidden || noteStale(), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isIn]);

  return (
    <>
      <div className="row apart">
        <h1>Operator</h1>
        {isIn && (
          <ActionButton
            className="quiet"
            onAct={() => call("DELETE /api/operator/session", {}).finally(noteStale)}
          >
            Sign out everywhere
          </ActionButton>
        )}
      </div>
      <Awaiting loaded={overview}>
        {(data) =>
          data ? (
            <Desk overview={data} />
          ) : (
            <div className="stack">
              {problem && (
                <p className="notice" role="alert">
                  {problem}
                </p>
              )}
              <p>
                This page is for whoever runs the site. If that is you, run{" "}
                <code>seedoku admin-link</code> on the server, and open the link that it prints.
              </p>
              <div className="row">
                <Link href="/" className="button">
                  Play a puzzle
                </Link>
              </div>
            </div>
          )
        }
      </Awaiting>
    </>
  );
}
