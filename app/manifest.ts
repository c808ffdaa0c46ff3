import type { MetadataRoute } from "next";
import { t } from "@/lib/words/words";
import { siteInfo } from "./_client/site-info";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { name } = await siteInfo();
  return {
    name,
    short_name: name,
    description: t("Sudoku with other people."),
    start_url: "/",
    display: "standalone",
    background_color: "#faf8f3",
    theme_color: "#faf8f3",
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
