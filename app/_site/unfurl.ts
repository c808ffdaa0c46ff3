import type { Metadata } from "next";

/** What a pasted link shows. The picture is the same for all, so it spoils nothing. */
export const unfurled = (title: string, description: string): Metadata => ({
  title,
  description,
  openGraph: {
    title,
    description,
    siteName: "Seedoku",
    images: [{ url: "/unfurl.png", width: 1200, height: 630, alt: "Seedoku" }],
  },
  twitter: { card: "summary_large_image" },
});
