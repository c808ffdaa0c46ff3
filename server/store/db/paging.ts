/** Walks through rows in the order of their ids, a page at a time. `after` gives the page that follows an id. */
export async function* pagesOf<Row extends { readonly id: string }>(
  after: (id: string) => Promise<Row[]>,
): AsyncIterable<Row[]> {
  for (let page = await after(""); page.length > 0; page = await after(page[page.length - 1].id))
    yield page;
}
