import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import OTHER_LANGUAGES from "../../locales/names.json" with { type: "json" };

/*
 * The word list comes from the obscenity package. It is made for sentences and matches inside many names,
 * so here most words count only on their own.
 */

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** No real name contains these, so they count anywhere. */
const UNMISTAKABLE = setOf(`
  africoon bestiality blowjob bollocks buttplug chingchong deepthroat dildo doggystyle ejaculate
  fellatio fingerbang gangbang handjob hentai jerkoff jizz lubejob masturbate orgasm pussy vagina`);
/** The same, for some spellings of a word. */
const UNMISTAKABLE_SPELLING = /^(f[^aeio]ck|b[i1!]tch|cocksuck|n[i1!]gg[e3]r)/;

/** Real names that the list would match. */
const NAMES = setOf(`
  abeed abo anal annus bich cocke cocker cocking cocks cono cumming cummings danal dick dicker dickey dickie dicks
  dicky dyke dykes fager fagot fagots fick fu fuk hooker janal kanal kike negro ranal sanal semen shiting tiit tit titi`);
/** Surnames that are rude only without their particle. */
const SURNAMES = /\b(de|van|le) ?(cock|kock|cocq)\b/gi;

const listed = (list: "rudeWords" | "rudeAnywhere"): string[] =>
  Object.values(OTHER_LANGUAGES).flatMap((words) => words[list].split(" ").filter(Boolean));

/** Prefixes with which a rude word is still rude. */
const BEFORE = /^(|x+|big|bull|dip|dumb|fat|horse|jack|mother|my|ur|your)$/;
/** The matcher finds "ass" only where a word begins, so these are parted. */
const BEFORE_ASS = /\b(big|dumb|fat|jack)(?=ass)/g;
const AFTER =
  /^(|x+|e?s|[dgt]?(ed|ers?|ing|y)|g?[io]ts?|bag|face|hat|head|holes?|lord|lover|star|suck(er)?|wipe)$/;

/** "BigDeal_9" has two words, and "S p a c e d" one. */
const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=(?:^|[\s._-])\p{L})[\s._-]+(?=\p{L}(?:$|[\s._-]))/gu, "")
    .replace(/(\p{Ll}{2})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(BEFORE_ASS, "$1 ")
    .split(/[\s._,-]+/);

/** Without their accents, as the matcher reads them. */
const lettersOf = (text: string): string => text.normalize("NFD").replace(/\P{L}/gu, "");

function isRudeWord(word: string): boolean {
  const isNumber = /^\d+$/.test(word);
  if (isNumber || NAMES.has(lettersOf(word))) return false;
  return matcher.getAllMatches(word).some((match) => {
    const { startIndex, endIndex, phraseMetadata } =
      englishDataset.getPayloadWithPhraseMetadata(match);
    return (
      UNMISTAKABLE.has(phraseMetadata?.originalWord ?? "") ||
      UNMISTAKABLE_SPELLING.test(word.slice(startIndex)) ||
      (BEFORE.test(lettersOf(word.slice(0, startIndex))) &&
        AFTER.test(lettersOf(word.slice(endIndex + 1))))
    );
  });
}

/* The other languages' words count only on their own, but for scripts with no spaces and for a few roots. */
const RUDE_WORDS = new Set(listed("rudeWords").map(lettersOf));
const RUDE_ANYWHERE = listed("rudeAnywhere").map(lettersOf);

function isRudeElsewhere(words: readonly string[]): boolean {
  const letters = words.filter((word) => !NAMES.has(word)).map(lettersOf);
  const whole = letters.join("");
  return (
    [...letters, whole].some((word) => RUDE_WORDS.has(word)) ||
    letters.some((word) => RUDE_ANYWHERE.some((root) => word.includes(root)))
  );
}

export function isRude(name: string): boolean {
  const words = wordsOf(name.replace(SURNAMES, ""));
  // A number at the end may be a disguised letter, or only a number.
  return (
    isRudeElsewhere(words) ||
    words.some((word) => isRudeWord(word) || isRudeWord(word.replace(/\d+$/, "")))
  );
}
