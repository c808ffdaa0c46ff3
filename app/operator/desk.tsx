import type { ReactNode } from "react";
import { call } from "@/lib/client/api";
import type { Overview } from "@/lib/protocol/operator";
import { Awaiting } from "../_site/awaiting";
import { useLoaded } from "../_site/use-api";
import { Days, Figures, PlayingNow } from "./figures";
import { FindPlayer } from "./find-player";
import { Log } from "./log";
import { Reports } from "./reports";

/** All that the operator sees: what needs doing, and beside it how the site is doing. */
export function Desk({ overview }: { overview: Overview }): ReactNode {
  const moderation = useLoaded(["live", "moderation"], () =>
    call("GET /api/operator/moderation", {}),
  );
  return (
    <>
      <Figures overview={overview} />
      <div className="columns">
        <div className="stack loose">
          <Awaiting loaded={moderation}>
            {({ reports, log }) => (
              <>
                <Reports reports={reports} />
                <FindPlayer />
                <Log log={log} />
              </>
            )}
          </Awaiting>
        </div>
        <div className="stack loose">
          <PlayingNow now={overview.now} />
          <Days days={overview.days} />
        </div>
      </div>
    </>
  );
}
