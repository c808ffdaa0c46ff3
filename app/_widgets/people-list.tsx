import type { ReactNode } from "react";
import { formatList, pluralise } from "@/lib/basics/format";
import type { News, People } from "@/lib/protocol/http";
import { Name } from "../_ui/name";

/** "Ann", "Ann and Bob", "Ann, Bob, Cat and 4 more". */
export function PeopleList({ people: { named, total } }: { people: People }): ReactNode {
  const items: ReactNode[] = named.map((profile, index) => <Name key={index} {...profile} />);
  if (total > named.length) items.push(`${total - named.length} more`);
  return items.flatMap((item, index) =>
    index === 0 ? [item] : [index === items.length - 1 ? " and " : ", ", item],
  );
}

/** "Bob added 9 digits and 1 message". */
export function NewsLine({ news: { by, cells, messages, finished } }: { news: News }): ReactNode {
  const added = [
    !finished && cells.length > 0 && pluralise(cells.length, "digit"),
    messages.length > 0 && pluralise(messages.length, "message"),
  ].filter((part) => part !== false);
  const deeds = [finished && "finished the grid", added.length > 0 && `added ${formatList(added)}`];
  return (
    <>
      <PeopleList people={by} /> {formatList(deeds.filter((deed) => typeof deed === "string"))}
    </>
  );
}
