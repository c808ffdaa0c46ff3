import { numberDuplicates } from "@/lib/words/text";

export function withUniqueNames<Person extends { readonly name: string }>(
  people: readonly Person[],
): Person[] {
  const names = numberDuplicates(people.map(({ name }) => name));
  return people.map((person, index) => ({ ...person, name: names[index] }));
}
