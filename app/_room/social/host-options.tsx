import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { modeOf } from "@/lib/room/modes";
import { allowsHandicaps, type Options } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { choicesOf, Select, Toggle } from "../../_ui/fields";
import { Folded } from "../../_ui/folded";

const MINUTE_MS = 60_000;
const LIMITS_MS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60].map((minutes) => minutes * MINUTE_MS);
const MATCHES = [0, 2, 3, 5, 7];

type Switch = {
  [Name in keyof Options]: Options[Name] extends boolean ? Name : never;
}[keyof Options];

function limitInWords(ms: number): string {
  if (ms === 0) return t("None");
  return ms % MINUTE_MS === 0
    ? t("{count, plural, one {# minute} other {# minutes}}", { count: ms / MINUTE_MS })
    : formatTime(ms);
}

export function HostOptions({ context: { connection, visible } }: RoomProps): ReactNode {
  const { room } = visible;
  const { options } = room;
  const { hasPlaces, help } = modeOf(room);
  const isLobby = room.startsAt === null;
  const change = (changes: Partial<Options>): void =>
    void connection.send({ type: "options", ...changes });
  const toggle = (name: Switch, label: string): ReactNode => (
    <Toggle label={label} checked={options[name]} onChange={(on) => change({ [name]: on })} />
  );
  const select = (
    name: "limitMs" | "matchWins",
    label: string,
    values: number[],
    inWords: (value: number) => string,
  ): ReactNode => (
    <Select
      label={label}
      options={choicesOf(values, options[name] ?? 0, inWords)}
      value={String(options[name] ?? 0)}
      onChange={(picked) => change({ [name]: picked === "0" ? null : Number(picked) })}
    />
  );

  return (
    <fieldset className="stack" aria-label={t("The host’s options")}>
      {hasPlaces && (
        <div className="row">
          {select(
            "limitMs",
            isLobby ? t("Time limit") : t("Time limit, from next round"),
            LIMITS_MS,
            limitInWords,
          )}
          {options.rounds === null &&
            select("matchWins", t("Match"), MATCHES, (wins) =>
              wins === 0
                ? t("Just for points")
                : t("First to {count, plural, one {# win} other {# wins}}", { count: wins }),
            )}
        </div>
      )}
      {help === "if-allowed" && toggle("hints", t("Allow hints and checks"))}
      <Folded summary={t("More rules")}>
        {toggle("chat", t("Allow chat and reactions"))}
        {hasPlaces && toggle("latecomers", t("Let latecomers into a running round"))}
        {toggle("hostDecides", t("Only I end a round and pick the next"))}
        {hasPlaces &&
          allowsHandicaps(room) &&
          toggle("autoLevel", t("Level the field between rounds"))}
        {toggle("locked", t("Lock the room to newcomers"))}
        {room.round === 1 &&
          isLobby &&
          toggle("surprise", t("Surprise puzzle, that nobody can have tried"))}
      </Folded>
    </fieldset>
  );
}
