import { Tokenizer } from "htmlparser2";

/*
 * Reads HTML or XML as a flat list of tags. It uses htmlparser2's Tokenizer, because its Parser
 * takes quadratic time on deeply nested or unclosed tags.
 */

export interface Tag {
  /** Lower case, with no namespace. A closing tag's name starts with a slash. */
  readonly name: string;
  /** Keys are lower case, with no namespace. */
  readonly attributes: Partial<Record<string, string>>;
  /** The tag's offset in the markup. */
  readonly index: number;
  isSelfClosing?: true;
  /** The text between this tag and the next. */
  text: string;
}

const CHUNK_LENGTH = 4096;
/** Later attributes are ignored: an object with millions of keys is slow to build. */
const MAX_ATTRIBUTES = 200;

/** The first tag has no name, and holds the text before the real first tag. */
export function* parseTags(markup: string, language: "html" | "xml"): Generator<Tag> {
  const finished: Tag[] = [];
  let tag: Tag = { name: "", attributes: {}, index: 0, text: "" };
  let [attribute, value, attributeCount] = ["", "", 0];
  function nameAt(start: number, end: number): string {
    const name = markup.slice(start, end);
    return name.slice(name.indexOf(":") + 1).toLowerCase();
  }
  function startTag(name: string, index: number): void {
    finished.push(tag);
    attributeCount = 0;
    tag = { name, attributes: {}, index, text: "" };
  }
  const ignore = (): void => undefined;
  const tokenizer = new Tokenizer(
    { xmlMode: language === "xml" },
    {
      onopentagname: (start, end) => startTag(nameAt(start, end), start),
      onclosetag: (start, end) => startTag(`/${nameAt(start, end)}`, start),
      onselfclosingtag: () => (tag.isSelfClosing = true),
      onattribname: (start, end) => ([attribute, value] = [nameAt(start, end), ""]),
      onattribdata: (start, end) => (value += markup.slice(start, end)),
      onattribentity: (code) => (value += String.fromCodePoint(code)),
      onattribend: () => {
        if (++attributeCount <= MAX_ATTRIBUTES) tag.attributes[attribute] ??= value;
      },
      ontext: (start, end) => (tag.text += markup.slice(start, end)),
      ontextentity: (code) => (tag.text += String.fromCodePoint(code)),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
    },
  );
  for (let at = 0; at < markup.length; at += CHUNK_LENGTH) {
    tokenizer.write(markup.slice(at, at + CHUNK_LENGTH));
    yield* finished.splice(0);
  }
  tokenizer.end();
  yield* [...finished, tag];
}
