import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { decodeSegment, formatKey, parseKey, pathOf, type RoomKey } from "@/lib/links/key";
import { DIFFICULTY_COOKIE, difficultyIn } from "@/lib/links/last-difficulty";
import { randomKey } from "@/lib/links/random-names";
import { isLikeRoomCode, normaliseRoomCode } from "@/lib/links/room-code";
import type { Invitation } from "@/lib/protocol/invitation";
import { type Mode, MODES, modeOf } from "@/lib/room/modes";
import { isDifficulty } from "@/lib/sudoku/difficulty";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { RoomContent } from "../../_room/room";
import { ErrorPage } from "../../_shell/error-page";
import { invitation, linkPreview } from "../../_shell/link-preview";
import { modeName } from "../../_text/mode-names";
import { levelInSentence } from "../../_ui/levels";

interface Props {
  readonly params: Promise<{ mode: string; rest?: string[] }>;
  readonly searchParams: Promise<{ watch?: string; screen?: string }>;
}

const PITCHES: Readonly<Record<Mode, Phrase>> = {
  solo: phrase("A sudoku to play at your own pace."),
  race: phrase("Open the link to race: one puzzle, a board each."),
  coop: phrase("Open the link to solve one grid together."),
  daily: phrase("One attempt, and a place on the leaderboard."),
  ghost: phrase("Try to beat a friend’s time."),
  quick: phrase("A race against whoever is there."),
};

const keyIn = async ({ params }: Props): Promise<ReturnType<typeof parseKey>> => {
  const { mode, rest = [] } = await params;
  return parseKey([mode, ...rest.map(decodeSegment)].join("/"));
};

function headlineOf(key: RoomKey, { from, timeMs, difficulty }: Invitation): string | undefined {
  if (from === undefined) return undefined;
  const values = { name: from, level: levelInSentence(difficulty ?? key.difficulty) };
  if (timeMs !== undefined)
    return t("{name} solved this {level} sudoku in {time}. Can you beat that?", {
      ...values,
      time: formatTime(timeMs),
    });
  return modeOf(key).isOneTeam
    ? t("{name} invites you to solve this {level} sudoku together", values)
    : t("{name} invites you to race on this {level} sudoku", values);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const key = await keyIn(props);
  if (!key.ok) return {};
  const { mode, difficulty, name } = key.value;
  const invited = await invitation();
  const title = t("{mode}: {level} sudoku", {
    mode: modeName(mode),
    level: levelInSentence(invited.difficulty ?? difficulty),
  });
  // The title shows a seed or a date, but not 81 digits or an id.
  const hidesName =
    difficulty === "custom" || ["recording", "drawn"].includes(modeOf({ mode }).puzzle);
  return linkPreview(hidesName ? title : `${title}, ${name}`, say(PITCHES[mode]), {
    headline: headlineOf(key.value, invited),
    room: formatKey(key.value),
  });
}

/** A room's page. Without a seed, as in `/race` or `/race/hard`, it draws one. */
export default async function RoomPage(props: Props): Promise<ReactNode> {
  const { mode: asked, rest = [] } = await props.params;
  const mode = MODES.find((each) => each === asked);
  // The server has already redirected a code that opens a room.
  if (!mode && rest.length === 0 && isLikeRoomCode(decodeSegment(asked)))
    redirect(`/join?tried=${normaliseRoomCode(decodeSegment(asked))}`);
  if (!mode) notFound();
  const { puzzle, isHosted } = modeOf({ mode });
  const query = await props.searchParams;
  const difficulty = rest.at(0) ?? difficultyIn((await cookies()).get(DIFFICULTY_COOKIE)?.value);
  if (rest.length < 2 && puzzle === "drawn") redirect("/");
  if (rest.length < 2 && isDifficulty(difficulty) && puzzle !== "recording") {
    redirect(
      puzzle === "day" ? `/daily?difficulty=${difficulty}` : pathOf(randomKey(mode, difficulty)),
    );
  }
  const key = await keyIn(props);
  if (!key.ok) return <ErrorPage title={t("That link leads nowhere")}>{say(key.error)}</ErrorPage>;
  // Pinned to its date, a game that crosses midnight reconnects to its own puzzle.
  if (puzzle === "day" && key.value.name === "today")
    redirect(pathOf({ ...key.value, name: (await headers()).get("x-today") ?? notFound() }));
  return (
    <RoomContent
      key={formatKey(key.value)}
      roomKey={key.value}
      watch={query.watch !== undefined}
      screen={isHosted && query.screen !== undefined}
    />
  );
}
