import { capitalise } from "@/lib/basics/format";
import { randomItem, secureRandom } from "@/lib/basics/random";
import { ADJECTIVES, ANIMALS } from "@/lib/links/words";
import { AVATARS, type Profile } from "@/lib/room/avatars";
import type { PageLanguage } from "@/lib/words/languages";
import NAMES from "../../locales/names.json" with { type: "json" };

interface Words {
  readonly pattern: string;
  /** Each is `fox=Raposa/1`: its avatar, its word, and which form of an adjective it takes, if not the first. */
  readonly animals: string;
  /** Each has its forms, as in `Curioso/Curiosa`, or just one. */
  readonly adjectives: string;
}

const ENGLISH: Words = {
  pattern: "{adjective} {animal}",
  animals: Object.keys(AVATARS)
    .map((animal) => `${animal}=${capitalise(animal)}`)
    .join(" "),
  adjectives: ADJECTIVES.map(capitalise).join(" "),
};

function profilesOf({ pattern, animals, adjectives }: Words): Required<Profile>[] {
  return animals.split(" ").flatMap((entry) => {
    const [avatar, animal, form = "0"] = entry.split(/[=/]/);
    return adjectives.split(" ").map((each) => {
      const forms = each.split("/");
      const adjective = forms.at(Number(form)) ?? forms[0];
      const name = pattern.replace("{adjective}", adjective).replace("{animal}", animal);
      return { name, avatar: AVATARS[avatar] };
    });
  });
}

const BY_LANGUAGE = new Map(
  Object.entries({ en: ENGLISH, ...NAMES }).map(([language, words]) => [
    language,
    profilesOf(words),
  ]),
);

/** Every name that is made up, in any language, with its animal. */
export const FRIENDLY_NAMES: ReadonlyMap<string, string> = new Map(
  [...BY_LANGUAGE.values()].flat().map(({ name, avatar }) => [name, avatar]),
);

export const randomName = (language: PageLanguage = "en", random = secureRandom): string =>
  randomItem(BY_LANGUAGE.get(language) ?? BY_LANGUAGE.get("en") ?? [], random).name;

/** Stored names may have any of a seed's animals, and not only those with an avatar. */
export function isRandomName(name: string): boolean {
  const [adjective, animal, ...more] = name.toLowerCase().split(" ");
  const isEnglish = ADJECTIVES.includes(adjective) && ANIMALS.includes(animal) && more.length === 0;
  return isEnglish || FRIENDLY_NAMES.has(name);
}

/** An Amber Otter gets the otter. Any other name gets a random one. */
export const firstAvatarFor = (name: string): string =>
  FRIENDLY_NAMES.get(name) ??
  Object.entries(AVATARS).find(([animal]) => name.toLowerCase().endsWith(` ${animal}`))?.[1] ??
  randomItem(Object.values(AVATARS), secureRandom);
