"use client";

import { CircleHelp, Menu } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { phrase, type Phrase, say, t } from "@/lib/words/words";
import { isForPage } from "../_board/keys";
import { Dialog } from "../_ui/dialog";
import { heightIn } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";
import { Link } from "./link";
import styles from "./shell.module.css";

const HowToPlay = lazyComponent(async () => (await import("./how-to-play")).HowToPlay);
const MenuForms = lazyComponent(async () => (await import("./menu-forms")).MenuForms);

const MODES = { "/race": phrase("Race"), "/coop": phrase("Together"), "/daily": phrase("Daily") };
/** All are in the menu. A wide screen has the first three in the header too. */
const PAGES = {
  "/learn": phrase("Learn"),
  "/games": phrase("My games"),
  "/bring": phrase("Bring a puzzle"),
  "/join": phrase("Join with a code"),
  "/print": phrase("Print puzzles"),
  "/me": phrase("Devices and data"),
};

/** With large text the header takes two lines, and toasts have to stay below it. */
const measure = heightIn("--header-height");

export function Header({ siteName }: { siteName: string }): ReactNode {
  const path = usePathname();
  const [open, setOpen] = useState<"help" | "menu" | null>(null);
  const close = (): void => setOpen(null);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "?" && isForPage(event)) setOpen("help");
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  const link = ([href, name]: [string, Phrase], className?: string): ReactNode => (
    <Link
      key={href}
      href={href}
      className={className}
      aria-current={path.startsWith(href) ? "page" : undefined}
      onClick={close}
    >
      {say(name)}
    </Link>
  );

  return (
    <header ref={measure} className={`${styles.header} screen-only`}>
      <Link href="/" className={styles.brand}>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span translate="no">{siteName}</span>
      </Link>
      <nav aria-label={t("Main")}>
        {Object.entries(MODES).map((entry) => link(entry))}
        {Object.entries(PAGES)
          .slice(0, 3)
          .map((entry) => link(entry, styles.wide))}
      </nav>
      <button
        className="quiet"
        aria-label={t("How to play")}
        title={t("How to play")}
        onClick={() => setOpen("help")}
      >
        <CircleHelp />
      </button>
      <button
        className="quiet"
        aria-label={t("Menu and settings")}
        title={t("Menu and settings")}
        onClick={() => setOpen("menu")}
      >
        <Menu />
      </button>
      {open === "help" && (
        <Dialog title={t("How to play")} onClose={close}>
          <HowToPlay />
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={t("Menu")} onClose={close}>
          <nav aria-label={t("More")} className="tiles">
            {Object.entries(PAGES).map((entry) => link(entry, "button"))}
          </nav>
          <MenuForms />
        </Dialog>
      )}
    </header>
  );
}
