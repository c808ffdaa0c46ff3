import styles from "./race.module.css";
import type { ReactNode } from "react";
import type { RoomProps } from "@/app/_play/context";
import { Choice, choicesOf, Select, Toggle } from "@/app/_ui/fields";
import { Folded } from "@/app/_ui/folded";
import { levelName } from "@/app/_ui/levels";
import { isUnderWay } from "@/lib/room/race/competition";
import { memberOf, sameDifficulty, stageOf, type Options } from "@/lib/room/room";
import { LIMITS } from "@/lib/room/limits";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { BigScreenLink } from "../social/big-screen-link";

const MINUTE_MS = 60_000;
const FRIENDS = {
  chat: true,
  hostDecides: false,
  latecomers: false,
  surprise: false,
  limitMs: null,
  gentle: false,
  autoLevel: false,
  supervised: false,
  rounds: null,
  finalists: null,
  schedule: [],
} satisfies Partial<Options>;

/** Each sort of evening is a row of options. */
const EVENINGS = {
  friends: FRIENDS,
  // No pupil can chat, run the room or have tried the puzzle, and a slow start shuts nobody out.
  class: {
    ...FRIENDS,
    chat: false,
    hostDecides: true,
    latecomers: true,
    surprise: true,
    limitMs: 10 * MINUTE_MS,
    gentle: true,
    autoLevel: true,
    supervised: true,
  },
  // Chat could carry answers.
  competition: {
    ...FRIENDS,
    chat: false,
    limitMs: 15 * MINUTE_MS,
    rounds: 3,
    finalists: 4,
    schedule: ["6x6-medium", "easy", "medium", "medium"],
  },
} satisfies Record<string, Partial<Options>>;
type Evening = keyof typeof EVENINGS;

const eveningOf = ({ rounds, gentle }: Options): Evening =>
  rounds !== null ? "competition" : gentle ? "class" : "friends";

const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function Count({
  context,
  name,
  label,
  values,
}: RoomProps & {
  name: "rounds" | "finalists" | "teams";
  label: string;
  values: number[];
}): ReactNode {
  const { options } = context.visible.room;
  return (
    <Select
      label={label}
      options={choicesOf(values, options[name] ?? 0, (count) =>
        count === 0 ? t("None") : String(count),
      )}
      value={String(options[name] ?? 0)}
      onChange={(picked) =>
        void context.connection.send({ type: "options", [name]: Number(picked) || null })
      }
    />
  );
}

function Schedule({
  context: {
    connection,
    visible: { room },
  },
}: RoomProps): ReactNode {
  const { rounds, finalists, schedule } = room.options;
  const stages = upTo(1, Number(rounds) + Number(finalists !== null));
  // A round that the schedule doesn't name is like the one before it.
  const planned = stages.map(
    (stage) => schedule.at(Math.min(stage, schedule.length) - 1) ?? sameDifficulty(room),
  );
  const levels = Object.fromEntries(DIFFICULTIES.map((each) => [each, levelName(each)])) as Record<
    Difficulty,
    string
  >;
  return (
    <Folded summary={t("Each round’s puzzle")}>
      {stages.slice(Math.min(stageOf(room), stages.length) - 1).map((stage) => (
        <Select
          key={stage}
          label={stage > Number(rounds) ? t("The final") : t("Round {round}", { round: stage })}
          options={levels}
          value={planned[stage - 1]}
          onChange={(picked) =>
            void connection.send({ type: "options", schedule: planned.with(stage - 1, picked) })
          }
        />
      ))}
    </Folded>
  );
}

/** The host's one choice, which sets everything else. */
export function Setup({ context }: RoomProps): ReactNode {
  const { connection, visible } = context;
  const { room, me } = visible;
  const evening = eveningOf(room.options);
  const isPlayer = memberOf(room, me)?.role === "player";

  async function choose(picked: Evening): Promise<void> {
    if (!(await connection.send({ type: "options", ...EVENINGS[picked] })).ok) return;
    if (picked === "class") await connection.send({ type: "deal", difficulty: "6x6-easy" });
    if (picked === "class" || evening === "class")
      await connection.send({ type: "watch", on: picked === "class" });
  }

  if (isUnderWay(room)) return room.owner === me && <Schedule context={context} />;
  return (
    <section className="card stack">
      <Choice
        label={t("Who is this for?")}
        options={{ friends: t("Friends"), class: t("Class"), competition: t("Competition") }}
        value={evening}
        onChange={(picked) => void choose(picked)}
      />
      {evening === "class" && (
        <p className="muted">
          {t(
            "Only the first five are shown, and the field is levelled between rounds. This device shows who is stuck, so use the big screen for the projector.",
          )}
        </p>
      )}
      <div className={evening === "competition" ? "row" : styles.inline}>
        {evening === "competition" && (
          <>
            <Count
              context={context}
              name="rounds"
              label={t("Rounds")}
              values={upTo(1, LIMITS.rounds)}
            />
            <Count
              context={context}
              name="finalists"
              label={t("Finalists")}
              values={[0, ...upTo(2, LIMITS.finalists)]}
            />
          </>
        )}
        <Count
          context={context}
          name="teams"
          label={t("Teams")}
          values={[0, ...upTo(2, LIMITS.teams)]}
        />
      </div>
      {evening === "competition" && (
        <>
          <Toggle
            label={t("I am competing too")}
            checked={isPlayer}
            onChange={(on) => void connection.send({ type: "watch", on: !on })}
          />
          <Schedule context={context} />
        </>
      )}
      {evening !== "friends" && <BigScreenLink context={context} />}
    </section>
  );
}
