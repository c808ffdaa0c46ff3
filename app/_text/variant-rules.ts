import { Observable } from "@/lib/basics/observable";
import type { Kind } from "@/lib/sudoku/difficulty";
import { phrase, type Phrase } from "@/lib/words/words";

/** What a newcomer must be told. */
export const VARIANT_RULES: Readonly<Partial<Record<Kind, Phrase>>> = {
  diagonal: phrase("Each long diagonal also holds every digit once."),
  jigsaw: phrase("Each outlined region holds every digit once."),
  killer: phrase("Each cage adds up to its number, with no digit twice."),
};

/** That of the board on the page, for How to play. */
export const ruleOnShow = new Observable<Phrase | undefined>(undefined);
