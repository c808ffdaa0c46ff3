import type { ReactNode } from "react";
import { fetchApi } from "@/lib/client/api";
import type { Overview } from "@/lib/protocol/operator";
import { Loading } from "../_client/loading";
import { useQuery } from "../_client/use-api";
import { Days, Figures, PlayingNow } from "./figures";
import { FindPlayer } from "./find-player";
import { Log } from "./log";
import { ReportList } from "./reports";

export const REFRESH_MS = 10_000;

export function Dashboard({ overview }: { overview: Overview }): ReactNode {
  const moderation = useQuery(
    ["live", "moderation"],
    () => fetchApi("GET /api/operator/moderation", {}),
    { refreshInterval: REFRESH_MS },
  );
  return (
    <>
      <Figures overview={overview} />
      <div className="columns">
        <div className="stack loose">
          <Loading loaded={moderation}>
            {({ reports, log }) => (
              <>
                <ReportList reports={reports} />
                <FindPlayer />
                <Log log={log} />
              </>
            )}
          </Loading>
        </div>
        <div className="stack loose">
          <PlayingNow now={overview.now} />
          <Days days={overview.days} />
        </div>
      </div>
    </>
  );
}
