import { numberDuplicates } from "@/lib/basics/text";

/** The same people, with any names that look alike numbered. */
export function withUniqueNames<Person extends { readonly name: string }>(
  people: readonly Person[],
): Person[] {
  const names = numberDuplicates(people.map(({ name }) => name));
  return people.map((person, index) => ({ ...person, name: names[index] }));
}
