import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { capitalise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { pathOf } from "@/lib/links/key";
import type { WaitingItem } from "@/lib/protocol/http";
import type { Mode } from "@/lib/room/modes";
import { PatternPicture } from "../_board/silhouette";
import { Link } from "../_shell/link";
import { describeProgress } from "../_text/progress";
import { Name } from "../_ui/name";
import { NewsLine, PeopleList } from "../_widgets/people-list";
import styles from "./home.module.css";

interface Words {
  readonly title: ReactNode;
  readonly detail: string;
}

const UNFINISHED: Partial<Record<Mode, string>> = {
  solo: "Carry on with your puzzle",
  daily: "Carry on with your daily",
  ghost: "Carry on with your challenge",
};

const WORDS: Readonly<Record<WaitingItem["kind"], (item: WaitingItem) => Words>> = {
  grid({ news, others, solved, pattern }) {
    const detail = solved ? "solved" : describeProgress(pattern);
    if (news) return { title: <NewsLine news={news} />, detail };
    if (others.total === 0) return { title: "Your shared grid", detail };
    return {
      title: (
        <>
          Your grid with <PeopleList people={others} />
        </>
      ),
      detail,
    };
  },
  race: ({ others }) => ({
    title:
      others.total === 0 ? (
        "A race is open"
      ) : (
        <>
          Race with <PeopleList people={others} />
        </>
      ),
    detail: others.total === 0 ? "nobody is there just now" : "in the room now",
  }),
  challenge({ others, times: { mineMs = 0, theirsMs = null } = {} }) {
    const theirs = theirsMs === null ? "Gave up" : formatTime(theirsMs);
    return {
      title: (
        <>
          <PeopleList people={others} /> took your challenge
        </>
      ),
      detail: `${theirs} against your ${formatTime(mineMs)}`,
    };
  },
  game: ({ mode, others, pattern }) => ({
    title:
      others.total === 0 ? (
        (UNFINISHED[mode] ?? "Carry on with your race")
      ) : (
        <>
          Your race with <PeopleList people={others} />
        </>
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
            {capitalise(difficulty)} · {detail}
          </span>
        </span>
        <ChevronRight />
      </Link>
    </li>
  );
}

export const WaitingCards = ({ items }: { items: readonly WaitingItem[] }): ReactNode => (
  <ul className={styles.cards} aria-label="Waiting for you">
    {items.map((item) => (
      <WaitingCard key={item.room + item.kind} item={item} />
    ))}
  </ul>
);
