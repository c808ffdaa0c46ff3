/* As much of HTML and XML as tables need. It builds no tree and expands no entity of a document's own. */

export interface Tag {
  /** In lower case and without its namespace. A closing tag's begins with a slash. */
  readonly name: string;
  readonly attributes: string;
  /** The text between this tag and the next. */
  readonly text: string;
  readonly index: number;
}

const TAG = /<(\/?)(?:[\w-]{1,20}:)?([a-z][\w-]{0,40})((?:[\s/][^<>]*)?)>([^<]*)/gi;

const ENTITIES: Readonly<Partial<Record<string, string>>> = {
  nbsp: " ",
  ensp: " ",
  emsp: " ",
  thinsp: " ",
  middot: ".",
  bull: ".",
  hellip: "...",
  ndash: "-",
  mdash: "-",
  gt: ">",
  quot: '"',
  apos: "'",
  amp: "&",
};

/** A `<` stays as it is written, so that text never turns into a tag. */
export const decodeEntities = (text: string): string =>
  text.replace(
    /&(?:([a-z]{2,6})|#(x[\da-f]{1,4}|\d{1,4}));/gi,
    (whole, name?: string, code?: string) => {
      const character = name ? ENTITIES[name] : String.fromCharCode(Number(`0${code ?? ""}`));
      return character === undefined || character === "<" ? whole : character.replace(/\s/, " ");
    },
  );

export function* tagsIn(markup: string): Generator<Tag> {
  for (const { 1: slash, 2: name, 3: attributes, 4: text, index } of markup.matchAll(TAG))
    yield { name: slash + name.toLowerCase(), attributes, text, index };
}

/** Makes a function that gives one attribute's value, whatever its namespace. */
export function attribute(name: string): (tag: Tag) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name} ?= ?(?:"([^"]*)"|'([^']*)'|([^\\s"'/]+))`, "i");
  return ({ attributes }) => pattern.exec(attributes)?.slice(1).join("");
}
