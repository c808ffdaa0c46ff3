import { currentCatalogue } from "#catalogue";
import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { directionOf } from "@/lib/words/languages";
import { language, locale, t } from "@/lib/words/words";
import { siteInfo } from "./_client/site-info";
import { GlobalEffects } from "./_shell/global-effects";
import { Header } from "./_shell/header";
import { hurryInvitation } from "./_shell/hurry";
import { linkPreview } from "./_shell/link-preview";
import { OldBrowserNotice } from "./_shell/old-browser";
import { applyTheme } from "./_shell/theme";
import { Words } from "./_shell/words";
import "./base.css";
import "./theme.css";

const sans = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--sans",
  preload: false,
});
const serif = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--serif",
  preload: false,
  adjustFontFallback: "Times New Roman",
});

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await siteInfo();
  return {
    ...(await linkPreview(
      name,
      t(
        "Sudoku with other people: race on a seed, solve one grid together, meet on the daily leaderboard.",
      ),
    )),
    title: { default: t("{name}: sudoku with other people", { name }), template: `%s · ${name}` },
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
      lang={locale().replace(/-u-.*/, "")}
      dir={directionOf(language())}
      className={`${sans.variable} ${serif.variable}`}
      data-public-origin={told.get("x-public-origin")}
      suppressHydrationWarning
    >
      <head>
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{
            __html: `(${applyTheme.toString()})();(${hurryInvitation.toString()})()`,
          }}
        />
        {/* A slow phone would otherwise paint half a row of buttons, which then shift. */}
        <link rel="expect" href="#page-end" blocking="render" />
      </head>
      <body>
        <Words language={language()} version={currentCatalogue().version}>
          <Header siteName={(await siteInfo()).name} />
          <OldBrowserNotice nonce={nonce} />
          {children}
          <GlobalEffects />
        </Words>
        <div id="page-end" hidden />
      </body>
    </html>
  );
}
