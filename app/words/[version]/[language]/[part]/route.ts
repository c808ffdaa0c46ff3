import { notFound } from "next/navigation";
import { PARTS } from "@/lib/words/catalogue";

interface Context {
  readonly params: Promise<{ version: string; part: string }>;
}

/** One part of a catalogue. The server has taken the language from the path. */
export async function GET(_: Request, { params }: Context): Promise<Response> {
  const asked = await params;
  const catalogue = globalThis.pageCatalogues?.getStore() ?? notFound();
  const part = PARTS.find((each) => each === asked.part) ?? notFound();
  // A page from before an upgrade gets today's words, which are not kept under its address.
  const caching = asked.version === catalogue.version ? "max-age=31536000, immutable" : "no-store";
  return Response.json(catalogue.messagesOf(part), { headers: { "cache-control": caching } });
}
