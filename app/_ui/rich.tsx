import { Fragment, isValidElement, type ReactElement, type ReactNode } from "react";
import { listFormat, t, type Value } from "@/lib/words/words";

type Tag = (children: ReactNode) => ReactNode;

/** No name or message can hold it. */
const MARK = "\0";

const bold: Tag = (children) => <b>{children}</b>;

/** Like `t`, for a message with elements among its values, or with tags such as `<b>`. */
export function rich(
  id: string,
  values: Readonly<Record<string, Value | ReactElement | Tag>> = {},
): ReactNode {
  const held: ReactNode[] = [];
  const hold = (node: ReactNode): string => `${MARK}${held.push(node) - 1}${MARK}`;
  const release = (text: string): ReactNode =>
    text
      .split(MARK)
      .map((part, index) => (
        <Fragment key={index}>{index % 2 ? held[Number(part)] : part}</Fragment>
      ));
  const plain = Object.entries({ b: bold, ...values }).map(
    ([name, value]: [string, Value | ReactElement | Tag]) => {
      if (typeof value === "function")
        return [name, (chunks: string[]) => hold(value(release(chunks.join(""))))] as const;
      return [name, isValidElement(value) ? hold(value) : value] as const;
    },
  );
  return release(t(id, Object.fromEntries<Value | ((chunks: string[]) => string)>(plain)));
}

/** "Ann, Bob and Cat", of elements. */
export const richList = (items: readonly ReactNode[]): ReactElement => (
  <>
    {listFormat()
      .formatToParts(items.map((_, index) => String(index)))
      .map(({ type, value }, index) => (
        <Fragment key={index}>{type === "element" ? items[Number(value)] : value}</Fragment>
      ))}
  </>
);
