import { renderSVG } from "uqr";

const LONGEST_LINK = 1200;

/** A link's QR code as a picture, which spares a game's page the script that draws one. */
export function GET({ url }: Request): Response {
  const link = new URL(url).searchParams.get("link") ?? "";
  if (link === "" || new Blob([link]).size > LONGEST_LINK)
    return new Response(`This takes a link of at most ${LONGEST_LINK} bytes.`, { status: 400 });
  return new Response(renderSVG(link, { border: 2 }), {
    headers: { "content-type": "image/svg+xml", "cache-control": "private, max-age=86400" },
  });
}
