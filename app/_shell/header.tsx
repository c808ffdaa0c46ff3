"use client";

import { CircleHelp, Menu } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { isForPage } from "../_board/keys";
import { Dialog } from "../_ui/dialog";
import { heightIn } from "../_ui/hooks";
import { lazyComponent } from "../_ui/lazy-component";
import { Link } from "./link";
import styles from "./shell.module.css";

const HowToPlay = lazyComponent(async () => (await import("./how-to-play")).HowToPlay);
const MenuForms = lazyComponent(async () => (await import("./menu-forms")).MenuForms);

const MODES = { "/race": "Race", "/coop": "Together", "/daily": "Daily" };
/** All are in the menu. A wide screen has the first three in the header too. */
const PAGES = {
  "/learn": "Learn",
  "/games": "My games",
  "/bring": "Bring a puzzle",
  "/join": "Join with a code",
  "/print": "Print puzzles",
  "/me": "Devices and data",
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

  const link = ([href, name]: [string, string], className?: string): ReactNode => (
    <Link
      key={href}
      href={href}
      className={className}
      aria-current={path.startsWith(href) ? "page" : undefined}
      onClick={close}
    >
      {name}
    </Link>
  );

  return (
    <header ref={measure} className={`${styles.header} screen-only`}>
      <Link href="/" className={styles.brand}>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span translate="no">{siteName}</span>
      </Link>
      <nav aria-label="Main">
        {Object.entries(MODES).map((entry) => link(entry))}
        {Object.entries(PAGES)
          .slice(0, 3)
          .map((entry) => link(entry, styles.wide))}
      </nav>
      <button
        className="quiet"
        aria-label="How to play"
        title="How to play"
        onClick={() => setOpen("help")}
      >
        <CircleHelp />
      </button>
      <button
        className="quiet"
        aria-label="Menu and settings"
        title="Menu and settings"
        onClick={() => setOpen("menu")}
      >
        <Menu />
      </button>
      {open === "help" && (
        <Dialog title="How to play" onClose={close}>
          <HowToPlay />
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title="Menu" onClose={close}>
          <nav aria-label="More" className="tiles">
            {Object.entries(PAGES).map((entry) => link(entry, "button"))}
          </nav>
          <MenuForms />
        </Dialog>
      )}
    </header>
  );
}
