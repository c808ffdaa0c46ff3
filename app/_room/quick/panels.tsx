import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { nextPlayers } from "@/lib/room/members/seating";
import { modeOf } from "@/lib/room/modes";
import { lobbyEndsAt } from "@/lib/room/race/quick-race";
import { isDone, memberOf } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { Banner } from "../../_ui/banner";
import { usePolled } from "../../_ui/hooks";
import { colourOf, MemberName } from "../../_ui/name";
import { ExpectedTime } from "../../_widgets/expected-time";
import { ConnectionState, roomSubtitle } from "../game-bar";
import styles from "../race/race.module.css";
import { AskName } from "../social/ask-name";
import { Reactions } from "../social/reactions";
import { ReportInRoom } from "../social/report";

// A quick race's page shows all of these, so they load as one script.
export { Alerts } from "../social/alerts";
export { Rivals } from "../race/track";

export function QuickLobby({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const seconds = usePolled(() => Math.ceil((lobbyEndsAt(room) - connection.now()) / 1000));
  const players = nextPlayers(room, connection.now());
  return (
    <main className={`page narrow ${styles.lobby}`}>
      <Banner
        icon={<Zap />}
        eyebrow={
          <>
            {roomSubtitle(context)}
            <ExpectedTime level={room.difficulty} before=" · " />
          </>
        }
        title={t("Finding rivals")}
      >
        <p role="timer">
          {seconds > 0 ? t("Computers join in {seconds}…", { seconds }) : t("Here we go…")}
        </p>
        <p>
          <ConnectionState context={context} />
        </p>
      </Banner>
      <ol className={styles.lanes} aria-label={t("Lanes")}>
        {Array.from({ length: modeOf(room).lanes }, (_, lane) => {
          const player = players.at(lane);
          return player ? (
            <li key={player.id} data-seat={colourOf(player.seat)}>
              <MemberName visible={visible} id={player.id} seat={player.seat} />
              {player.id === me && <span className="muted">{t("you")}</span>}
            </li>
          ) : (
            <li key={lane} className="muted">
              {t("Looking for a rival…")}
            </li>
          );
        })}
      </ol>
      <AskName />
      <div className="row apart">
        <Reactions context={context} />
        <Link className="button quiet" href="/">
          {t("Leave")}
        </Link>
      </div>
    </main>
  );
}

export function QuickSide({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const member = memberOf(room, me);
  return (
    <>
      <Reactions context={context} />
      {room.endedAt !== null && <AskName />}
      {(room.endedAt !== null || (member && isDone(member))) && <ReportInRoom context={context} />}
    </>
  );
}
