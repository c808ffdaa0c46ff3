import { CalendarDays, Flag, Users, Zap } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { capitalise } from "@/lib/basics/format";
import { storage } from "@/lib/client/storage";
import { formatKey, pathOf, type RoomKey } from "@/lib/links/key";
import { randomSeed } from "@/lib/links/random-names";
import { sameDifficulty } from "@/lib/room/rounds";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import type { RoomProps } from "../../_play/context";
import { Link } from "../../_shell/link";
import { Dialog } from "../../_ui/dialog";
import { ExpectedTime } from "../../_widgets/expected-time";
import { RaceNow } from "../quick/race-now";
import styles from "../room.module.css";
import { GenerateForm } from "../seed-form";
import { JoinForm } from "../../_widgets/join-form";

const WAYS = [
  { mode: "race", icon: <Flag />, name: "Race friends", detail: "One puzzle, a board each" },
  { mode: "coop", icon: <Users />, name: "Solve together", detail: "One shared grid" },
] as const;

/** The seed that is offered beside a game. It is drawn once, so that Back and the same button lead to the same room. */
function seedBeside(game: RoomKey): string {
  const [offeredAt, offered] = (storage.load("friends-seed") as [string, string] | null) ?? [];
  if (offeredAt === formatKey(game) && offered) return offered;
  const seed = randomSeed();
  storage.save("friends-seed", [formatKey(game), seed]);
  return seed;
}

function WithFriends({ game, difficulty }: { game: RoomKey; difficulty: Difficulty }): ReactNode {
  const [seed, setSeed] = useState<string | null>(null);
  return (
    <>
      <button onClick={() => setSeed(seedBeside(game))}>
        <Users /> Play with friends
      </button>
      {seed !== null && (
        <Dialog title="Play with friends" onClose={() => setSeed(null)}>
          <ul className={styles.ways}>
            {WAYS.map(({ mode, icon, name, detail }) => (
              <li key={mode}>
                <Link href={pathOf({ mode, difficulty, name: seed })}>
                  {icon}
                  <b>{name}</b>
                  <span className="muted">{detail}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

interface ChoicesProps {
  readonly roomKey: RoomKey;
  readonly difficulty: Difficulty;
  /** The finish card has the main button then. */
  readonly isFinished: boolean;
}

const Choices = memo(function Choices({
  roomKey,
  difficulty,
  isFinished,
}: ChoicesProps): ReactNode {
  return (
    <>
      <section
        className={styles.welcome}
        aria-label="Ways to play"
        data-under-pad={!isFinished || undefined}
      >
        <p>
          <b>Sudoku with other people.</b> No sign-up.
        </p>
        <RaceNow
          difficulty={difficulty}
          className={`${isFinished ? "" : "primary"} ${styles.raceNow}`}
        >
          <Zap /> Race now
        </RaceNow>
        <p className="muted">
          {capitalise(difficulty)}, against people or computers
          {/* A finish changes the pace, so it is asked for afresh. */}
          <ExpectedTime key={String(isFinished)} level={difficulty} before=" · " />
        </p>
        <div className="tiles">
          <WithFriends game={roomKey} difficulty={difficulty} />
          <Link className="button" href="/daily">
            <CalendarDays /> Today’s puzzle
          </Link>
        </div>
        <JoinForm />
      </section>
      <div className={styles.quieter}>
        <GenerateForm roomKey={roomKey} />
      </div>
    </>
  );
});

export const SoloSide = ({ context: { roomKey, visible } }: RoomProps): ReactNode => (
  <Choices
    roomKey={roomKey}
    difficulty={sameDifficulty(visible.room)}
    isFinished={visible.room.endedAt !== null}
  />
);
