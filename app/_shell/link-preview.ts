import type { Metadata } from "next";
import { siteInfo } from "../_client/site-info";

/** What a pasted link shows. The picture is the same for all, so it spoils nothing. */
export const linkPreview = async (title: string, description: string): Promise<Metadata> => ({
  title,
  description,
  openGraph: {
    title,
    description,
    siteName: (await siteInfo()).name,
    images: [{ url: "/unfurl.png", width: 1200, height: 630, alt: "Seedoku" }],
  },
  twitter: { card: "summary_large_image" },
});
