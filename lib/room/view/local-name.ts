import { phrase, type Phrase, say } from "../../words/words";

/** The names that the server gives, and not a player. */
const GIVEN: Readonly<Partial<Record<string, Phrase>>> = {
  "Former player": phrase("Former player"),
  "Computer Fox": phrase("Computer Fox"),
  "Computer Owl": phrase("Computer Owl"),
  "Computer Elk": phrase("Computer Elk"),
  "Computer Jay": phrase("Computer Jay"),
  "Computer Emu": phrase("Computer Emu"),
  "Computer Hen": phrase("Computer Hen"),
  "Computer Bat": phrase("Computer Bat"),
};

/** A name as its reader sees it: those of computers and deleted players are in the reader's language. */
export const localName = (name: string): string =>
  say((Object.hasOwn(GIVEN, name) ? GIVEN[name] : undefined) ?? name);
