"use client";

import { type ReactNode, useState } from "react";
import { fetchApi, invalidateCache } from "@/lib/client/api";
import { Problem } from "@/lib/protocol/errors";
import type { Overview } from "@/lib/protocol/operator";
import { Loading } from "../_client/loading";
import { useQuery } from "../_client/use-api";
import { useKeyInLink } from "../_client/use-key-in-link";
import { Link } from "../_shell/link";
import { ActionButton } from "../_ui/button";
import { messageOf } from "../_ui/toast";
import { Dashboard, REFRESH_MS } from "./dashboard";

/** Null for somebody who is not the operator. */
const overviewIfAllowed = (): Promise<Overview | null> =>
  fetchApi("GET /api/operator/overview", {}).catch((error: unknown) => {
    if (error instanceof Problem && error.code === "forbidden") return null;
    throw error;
  });

/** Signs in with the page's one-time link. Null while that runs, and then the error message or an empty string. */
function useLink(): string | null {
  const [outcome, setOutcome] = useState<string | null>(null);
  useKeyInLink((key) => {
    if (key === null) return setOutcome("");
    void fetchApi("POST /api/operator/session", { key })
      .then(() => "", messageOf)
      .then(setOutcome)
      .then(invalidateCache);
  });
  return outcome;
}

export function OperatorSignIn(): ReactNode {
  const problem = useLink();
  const overview = useQuery(problem === null ? null : ["live", "overview"], overviewIfAllowed, {
    refreshInterval: REFRESH_MS,
  });
  const isIn = Boolean(overview.data);
  return (
    <>
      <div className="row apart">
        <h1>Operator</h1>
        {isIn && (
          <ActionButton
            className="quiet"
            action={() => fetchApi("DELETE /api/operator/session", {}).finally(invalidateCache)}
          >
            Sign out everywhere
          </ActionButton>
        )}
      </div>
      <Loading loaded={overview}>
        {(data) =>
          data ? (
            <Dashboard overview={data} />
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
                <Link href="/" className="button primary">
                  Find a game
                </Link>
              </div>
            </div>
          )
        }
      </Loading>
    </>
  );
}
