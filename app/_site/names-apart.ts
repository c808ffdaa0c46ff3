import { toldApart } from "@/lib/basics/text";

/** The same people, with any names that look alike numbered. */
export function withNamesApart<Person extends { readonly name: string }>(
  people: readonly Person[],
): Person[] {
  const names = toldApart(people.map(({ name }) => name));
  return people.map((person, index) => ({ ...person, name: names[index] }));
}
