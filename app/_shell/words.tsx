"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, use } from "react";
import { preload } from "react-dom";
import { chooseCatalogue, currentCatalogue, loadPart } from "#catalogue";
import { MODES } from "@/lib/room/modes";
import { type CatalogueChoice, type Part, PARTS, urlOf } from "@/lib/words/catalogue";

const GAME = new RegExp(`^/(${MODES.join("|")})/`);

/** Holds a page back until its words have come. The server's HTML is on show meanwhile. */
export function Words({
  children,
  ...choice
}: CatalogueChoice & { children: ReactNode }): ReactNode {
  chooseCatalogue(choice);
  const parts: readonly Part[] = GAME.test(usePathname()) ? ["game"] : PARTS;
  const loading = parts.map((part) => {
    preload(urlOf(currentCatalogue(), part), { as: "fetch", crossOrigin: "anonymous" });
    return loadPart(part);
  });
  for (const each of loading) if (each) use(each);
  return children;
}
