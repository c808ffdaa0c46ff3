import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/links/key";
import type { WaitingItem } from "@/lib/protocol/http";
import type { Mode } from "@/lib/room/modes";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { PatternPicture } from "../_board/silhouette";
import { Link } from "../_shell/link";
import { describeProgress } from "../_text/progress";
import { levelName } from "../_ui/levels";
import { Name } from "../_ui/name";
import { rich } from "../_ui/rich";
import { NewsLine, PeopleList } from "../_widgets/people-list";
import styles from "./home.module.css";

interface Words {
  readonly title: ReactNode;
  readonly detail: string;
}

const UNFINISHED: Partial<Record<Mode, Phrase>> = {
  solo: phrase("Carry on with your puzzle"),
  daily: phrase("Carry on with your daily"),
  ghost: phrase("Carry on with your challenge"),
};

const WORDS: Readonly<Record<WaitingItem["kind"], (item: WaitingItem) => Words>> = {
  grid({ news, others, solved, pattern }) {
    const detail = solved ? t("solved") : describeProgress(pattern);
    if (news) return { title: <NewsLine news={news} />, detail };
    if (others.total === 0) return { title: t("Your shared grid"), detail };
    return {
      title: <>{rich("Your grid with {people}", { people: <PeopleList people={others} /> })}</>,
      detail,
    };
  },
  race: ({ others }) => ({
    title:
      others.total === 0 ? (
        t("A race is open")
      ) : (
        <>{rich("Race with {people}", { people: <PeopleList people={others} /> })}</>
      ),
    detail: others.total === 0 ? t("nobody is there just now") : t("in the room now"),
  }),
  challenge({ others, times: { mineMs = 0, theirsMs = null } = {} }) {
    return {
      title: (
        <>{rich("{people} took your challenge", { people: <PeopleList people={others} /> })}</>
      ),
      detail:
        theirsMs === null
          ? t("Gave up")
          : t("{theirs} against your {mine}", {
              theirs: formatTime(theirsMs),
              mine: formatTime(mineMs),
            }),
    };
  },
  game: ({ mode, others, pattern }) => ({
    title:
      others.total === 0 ? (
        say(UNFINISHED[mode] ?? phrase("Carry on with your race"))
      ) : (
        <>{rich("Your race with {people}", { people: <PeopleList people={others} /> })}</>
      ),
    detail: describeProgress(pattern),
  }),
};

function WaitingCard({ item }: { item: WaitingItem }): ReactNode {
  const { kind, room, club, difficulty, pattern, news } = item;
  const { title, detail } = WORDS[kind](item);
  return (
    <li>
      <Link
        href={kind === "challenge" ? "/games?list=challenges" : pathOf(room)}
        className={styles.card}
        data-news={news && ""}
      >
        <PatternPicture pattern={pattern} />
        <span>
          <b>{title}</b>
          <span className="muted">
            {club !== undefined && (
              <>
                <Name name={club} /> ·{" "}
              </>
            )}
            {levelName(difficulty)} · {detail}
          </span>
        </span>
        <ChevronRight />
      </Link>
    </li>
  );
}

export const WaitingCards = ({ items }: { items: readonly WaitingItem[] }): ReactNode => (
  <ul className={styles.cards} aria-label={t("Waiting for you")}>
    {items.map((item) => (
      <WaitingCard key={item.room + item.kind} item={item} />
    ))}
  </ul>
);
