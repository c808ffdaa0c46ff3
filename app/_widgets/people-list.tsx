import type { ReactNode } from "react";
import type { News, People } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
import { Name } from "../_ui/name";
import { rich, richList } from "../_ui/rich";

/** "Ann", "Ann and Bob", "Ann, Bob, Cat and 4 more". */
export function PeopleList({ people: { named, total } }: { people: People }): ReactNode {
  const items: ReactNode[] = named.map((profile, index) => <Name key={index} {...profile} />);
  if (total > named.length) items.push(t("{count} more", { count: total - named.length }));
  return richList(items);
}

/** "Bob added 9 digits and 1 message". */
export function NewsLine({ news: { by, cells, messages, finished } }: { news: News }): ReactNode {
  const values = {
    people: <PeopleList people={by} />,
    digits: cells.length,
    messages: messages.length,
  };
  if (finished)
    return messages.length > 0
      ? rich(
          "{people} finished the grid and added {messages, plural, one {# message} other {# messages}}",
          values,
        )
      : rich("{people} finished the grid", values);
  if (cells.length === 0)
    return rich("{people} added {messages, plural, one {# message} other {# messages}}", values);
  return messages.length > 0
    ? rich(
        "{people} added {digits, plural, one {# digit} other {# digits}} and {messages, plural, one {# message} other {# messages}}",
        values,
      )
    : rich("{people} added {digits, plural, one {# digit} other {# digits}}", values);
}
