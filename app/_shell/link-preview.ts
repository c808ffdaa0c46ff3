import type { Metadata } from "next";
import { headers } from "next/headers";
import type { Invitation } from "@/lib/protocol/invitation";
import { t } from "@/lib/words/words";
import { siteInfo } from "../_client/site-info";

interface Preview {
  /** Takes the title's place in a chat, but not in the browser's tab. */
  readonly headline?: string;
  /** The key of the room whose puzzle is pictured. */
  readonly room?: string;
}

/** What a pasted link shows. */
export async function linkPreview(
  title: string,
  description: string,
  { headline = title, room }: Preview = {},
): Promise<Metadata> {
  const picture =
    room === undefined
      ? { url: "/unfurl.png", alt: "Seedoku" }
      : { url: `/preview.png?room=${encodeURIComponent(room)}`, alt: t("The puzzle’s pattern") };
  return {
    title,
    description,
    openGraph: {
      title: headline,
      description,
      siteName: (await siteInfo()).name,
      images: [{ ...picture, width: 1200, height: 630 }],
    },
    twitter: { card: "summary_large_image" },
  };
}

export const invitation = async (): Promise<Invitation> =>
  JSON.parse(decodeURIComponent((await headers()).get("x-invitation") ?? "{}")) as Invitation;
