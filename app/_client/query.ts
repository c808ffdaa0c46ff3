export interface WithQuery {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page's query, with only the first of any value that is repeated. */
export async function queryOf({
  searchParams,
}: WithQuery): Promise<Partial<Record<string, string>>> {
  return Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]),
  );
}
