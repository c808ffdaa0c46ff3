import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { nextPlayers } from "@/lib/room/members/seating";
import { memberOf, stageOf, type Room } from "@/lib/room/room";
import { kindOf } from "@/lib/sudoku/difficulty";
import { say, t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { VARIANT_RULES } from "../../_text/variant-rules";
import { Banner } from "../../_ui/banner";
import { usePolled } from "../../_ui/hooks";
import { lazyComponent } from "../../_ui/lazy-component";
import { MemberName } from "../../_ui/name";
import { rich } from "../../_ui/rich";
import { CreditLine } from "../../_widgets/credit-line";
import { ExpectedTime } from "../../_widgets/expected-time";
import { CommandButton } from "../command-button";
import { ConnectionState, roomSubtitle, stageName } from "../game-bar";
import { AskName } from "../social/ask-name";
import { Chat } from "../social/chat";
import { FoldedInvite, InvitedBy, RoomInvite } from "../social/invite";
import { People } from "../social/people";
import { RoomOptionsButton } from "../social/room-options-button";
import { describePlayers } from "./describe-players";
import styles from "./race.module.css";

/* Only a later round's lobby has results behind it. */
const lastRound = () => import("./last-round");
const StartButton = lazyComponent(async () => (await lastRound()).StartButton);
const ProvisionalNotice = lazyComponent(async () => (await lastRound()).ProvisionalNotice);
const LastRoundLinks = lazyComponent(async () => (await lastRound()).LastRoundLinks);

const Setup = lazyComponent(async () => (await import("./setup")).Setup);
const Teams = lazyComponent(async () => (await import("../teams/teams")).Teams);
const LobbyStandings = lazyComponent(
  async () => (await import("../competition/lobby-standings")).LobbyStandings,
);

function titleOf(room: Room): string {
  if (room.options.rounds !== null) return stageName(room);
  return room.round === 1 ? t("Race lobby") : t("Round {round}", { round: room.round });
}

/** The options that change how a round is played, to follow its difficulty. */
export function describeOptions({
  round,
  options: { surprise, limitMs, matchWins },
}: Room): string {
  const terms = [
    surprise && round === 1 && t("surprise puzzle"),
    limitMs !== null && t("{time} limit", { time: formatTime(limitMs) }),
    matchWins !== null &&
      t("first to {count, plural, one {# win} other {# wins}}", { count: matchWins }),
  ];
  return terms.map((term) => (term ? ` · ${term}` : "")).join("");
}

export function Lobby({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const players = usePolled(() => describePlayers(nextPlayers(room, connection.now())), 1000);
  const isHost = room.host === me;
  const { rounds, teams, supervised } = room.options;
  const rule = VARIANT_RULES[kindOf(room.difficulty)];
  const start = `primary ${styles.start}`;

  return (
    <main className={`page ${isHost ? "" : "narrow"} ${styles.lobby}`}>
      <Banner
        icon={<Flag />}
        eyebrow={
          <>
            {roomSubtitle(context)}
            {describeOptions(room)}
            <ExpectedTime level={room.difficulty} before=" · " />
          </>
        }
        title={titleOf(room)}
      >
        <p>
          <ConnectionState context={context} />
        </p>
      </Banner>
      {!isHost && room.round === 1 && <InvitedBy context={context} />}
      <AskName isMain={!isHost} />
      <div className="columns">
        {isHost && (
          <div className="stack">
            <Setup context={context} />
            <section className="card" aria-label={t("Invite your friends")}>
              <RoomInvite context={context} />
            </section>
          </div>
        )}
        <div className="stack loose">
          <section className="stack">
            <CreditLine credit={room.credit} />
            {rule && <p className="muted">{say(rule)}</p>}
            {isHost && room.round > 1 && <StartButton context={context} className={start} />}
            {isHost && room.round === 1 && (
              <CommandButton context={context} className={start} command={{ type: "start" }}>
                {t("Start the race")}
              </CommandButton>
            )}
            {!isHost && (
              <p className="notice">
                {room.host === null
                  ? t("Waiting for a host to start.")
                  : rich("Waiting for {name} to start.", {
                      name: <MemberName visible={visible} id={room.host} />,
                    })}
              </p>
            )}
            {room.round > 1 && <ProvisionalNotice context={context} />}
            <h2>{players}</h2>
            {teams !== null && <Teams context={context} />}
            {teams === null && (rounds === null || stageOf(room) === 1) && (
              <People context={context} />
            )}
            {rounds !== null && <LobbyStandings context={context} />}
            {supervised && !isHost && (
              <p className="muted">{t("Your teacher can see your board, and send you a hint.")}</p>
            )}
            <div className="tiles">
              <RoomOptionsButton context={context}>{t("People and options")}</RoomOptionsButton>
              {!isHost && memberOf(room, me)?.watching && (
                <CommandButton context={context} command={{ type: "watch", on: false }}>
                  {t("Join the race")}
                </CommandButton>
              )}
              {room.round > 1 && <LastRoundLinks context={context} />}
            </div>
            {!isHost && <FoldedInvite context={context} />}
          </section>
          <Chat context={context} />
        </div>
      </div>
    </main>
  );
}
