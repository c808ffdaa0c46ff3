import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { aboutSite } from "./_site/about-site";
import { EveryPage } from "./_site/every-page";
import { Header } from "./_site/header";
import { OldBrowserNotice } from "./_site/old-browser";
import { followTheme } from "./_site/theme";
import { unfurled } from "./_site/unfurl";
import "./base.css";
import "./theme.css";

const sans = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--sans",
});
const serif = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--serif",
  adjustFontFallback: "Times New Roman",
});

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await aboutSite();
  return {
    ...(await unfurled(
      name,
      "Sudoku with other people: race on a seed, solve one grid together, meet on the daily leaderboard.",
    )),
    title: { default: `${name}: sudoku with other people`, template: `%s · ${name}` },
    metadataBase: (await headers()).get("x-site"),
    icons: { icon: "/icon.svg", apple: "/icon-192.png" },
    appleWebApp: { title: name },
  };
}

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#faf8f3" },
    { media: "(prefers-color-scheme: dark)", color: "#151619" },
  ],
};

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const told = await headers();
  const nonce = told.get("x-nonce") ?? undefined;
  return (
    <html
      lang="en"
      className={`${sans.variable} ${serif.variable}`}
      data-public-origin={told.get("x-public-origin")}
      suppressHydrationWarning
    >
      <head>
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: `(${followTheme.toString()})()` }}
        />
        {/* A slow phone would otherwise paint half a row of buttons, which then shift. */}
        <link rel="expect" href="#page-end" blocking="render" />
      </head>
      <body>
        <Header siteName={(await aboutSite()).name} />
        <OldBrowserNotice nonce={nonce} />
        {children}
        <EveryPage />
        <div id="page-end" hidden />
      </body>
    </html>
  );
}
