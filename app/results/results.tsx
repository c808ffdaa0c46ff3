"use client";

import { PointsCell } from "@/app/_widgets/points-cell";
import { Download, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/app/_client/use-api";
import { ErrorPage } from "@/app/_shell/error-page";
import { teamProfile } from "@/app/_text/teams";
import { Banner } from "@/app/_ui/banner";
import { ActionButton } from "@/app/_ui/button";
import { Folded } from "@/app/_ui/folded";
import { levelName } from "@/app/_ui/levels";
import { isolateBidi, Name } from "@/app/_ui/name";
import { Rank } from "@/app/_ui/rank";
import { rich } from "@/app/_ui/rich";
import { downloadResults } from "@/app/_widgets/results-file";
import { formatTime } from "@/lib/basics/time";
import { parseKey, pathOf } from "@/lib/links/key";
import type { RoomResults } from "@/lib/protocol/http";
import { localName } from "@/lib/room/view/local-name";
import { formatDetails, formatList } from "@/lib/words/format";
import { sentences, t } from "@/lib/words/words";
import { Link } from "../_shell/link";

const REFRESH_MS = 60_000;

type Row = RoomResults["rows"][number];

function Entrant({ team, names }: { team?: number; names: readonly string[] }): ReactNode {
  if (team === undefined) return <Name name={names[0]} />;
  return (
    <>
      <Name {...teamProfile(team)} />
      <p className="muted">{formatList(names.map((name) => isolateBidi(localName(name))))}</p>
    </>
  );
}

function Table({
  label,
  first,
  children,
}: {
  label: string;
  first?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <table className="compact" aria-label={label}>
      <thead>
        <tr>
          <th className="number">
            <span className="unseen">{t("Rank")}</span>
          </th>
          <th>{t("Name")}</th>
          {first && <th className="number">{first}</th>}
          <th className="number">{t("Points")}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function outcomeOf({ timeMs, gaveUp, right, wrong, toFind }: Row): string {
  if (timeMs !== null) return formatTime(timeMs);
  return gaveUp
    ? t("gave up")
    : t("{count} of {total}", { count: Math.max(0, right - wrong), total: toFind });
}

function Round({
  room,
  rows,
  nth,
}: {
  room: string;
  rows: readonly Row[];
  nth: number;
}): ReactNode {
  const [{ round, difficulty, final }] = rows;
  const title = formatDetails([
    final ? t("The final") : t("Round {round}", { round: nth }),
    levelName(difficulty),
  ]);
  const entrants = rows.filter(
    (row) => row.team === undefined || rows.find(({ team }) => team === row.team) === row,
  );
  return (
    <Folded summary={title}>
      <Table label={title} first={t("Result")}>
        {entrants.map((row) => (
          <tr key={row.name}>
            <td className="number">
              <Rank rank={row.place} />
            </td>
            <td>
              <Entrant
                team={row.team}
                names={rows.flatMap((each) =>
                  each === row || (row.team && each.team === row.team) ? each.name : [],
                )}
              />
            </td>
            <td className="number">{outcomeOf(row)}</td>
            <td className="number">{final ? "–" : row.points}</td>
          </tr>
        ))}
      </Table>
      <Link href={`/review?room=${encodeURIComponent(room)}&round=${round}`}>
        {t("Watch the replay")}
      </Link>
    </Folded>
  );
}

function Rounds({
  room,
  rows,
  firstRound = 1,
}: {
  room: string;
  rows: readonly Row[];
  firstRound?: number;
}): ReactNode {
  return [...new Set(rows.map(({ round }) => round))].map((round) => (
    <Round
      key={round}
      room={room}
      rows={rows.filter((row) => row.round === round)}
      nth={round - firstRound + 1}
    />
  ));
}

type Competition = RoomResults["competitions"][number];

const isIn = ({ firstRound, lastRound }: Competition, { round }: Row): boolean =>
  round >= firstRound && round <= lastRound;

function CompetitionResults({
  room,
  competition,
  rows,
}: {
  room: string;
  competition: Competition;
  rows: readonly Row[];
}): ReactNode {
  const winner = competition.standings.find(({ champion }) => champion);
  const finalists = new Set(rows.filter(({ final }) => final).map(({ team, name }) => team ?? name))
    .size;
  return (
    <section className="card stack">
      <h2>
        {!winner
          ? t("Standings")
          : winner.team === undefined
            ? rich("{name} is the champion!", { name: <Name name={winner.names[0]} /> })
            : rich("{name} are the champions!", { name: <Name {...teamProfile(winner.team)} /> })}
      </h2>
      <Table label={t("Standings")}>
        {competition.standings.map(({ rank, team, names, score, totalMs }) => (
          <tr key={names[0]}>
            <td className="number">
              <Rank rank={rank} />
            </td>
            <td>
              <Entrant team={team} names={names} />
            </td>
            <PointsCell points={score} totalMs={totalMs} />
          </tr>
        ))}
      </Table>
      <p className="muted">
        {sentences(
          finalists > 0 && t("The final decided the first {count} places.", { count: finalists }),
          t("Ties are broken by total time."),
        )}
      </p>
      <Rounds room={room} rows={rows} firstRound={competition.firstRound} />
    </section>
  );
}

/** Every competition and round of a room, for anybody who was in it. */
export function Results({ room }: { room: string }): ReactNode {
  const { data, error } = useApi("GET /api/results", { room }, { refreshInterval: REFRESH_MS });
  // Anybody can write this address, and a room that began with a slash would lead to another site.
  const key = parseKey(room);
  const back = (
    <Link className="button" href={key.ok ? pathOf(key.value) : "/"}>
      {t("Back to the game")}
    </Link>
  );
  if (!data && error !== undefined)
    return (
      <ErrorPage title={t("Results")} action={back}>
        {error}
      </ErrorPage>
    );
  const { competitions = [], rows = [] } = data ?? {};
  return (
    <main className="page narrow">
      <Banner icon={<Trophy />} title={t("Results")} />
      {competitions.toReversed().map((each) => (
        <CompetitionResults
          key={each.firstRound}
          room={room}
          competition={each}
          rows={rows.filter((row) => isIn(each, row))}
        />
      ))}
      <Rounds
        room={room}
        rows={rows.filter((row) => !competitions.some((each) => isIn(each, row)))}
      />
      {data && (
        <div className="tiles">
          <ActionButton action={() => downloadResults(room)}>
            <Download /> {t("Download the results")}
          </ActionButton>
          {back}
        </div>
      )}
    </main>
  );
}
