import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OfflineGame } from "./offline-game";

export const metadata: Metadata = { robots: { index: false } };

/** The service worker answers with this page, whichever was asked for, when the site can't be reached. */
export default function OfflinePage(): ReactNode {
  return <OfflineGame />;
}
