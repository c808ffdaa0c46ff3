"use client";

import { useRouter } from "next/navigation";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { canReachSite, mayBeOffline } from "@/lib/client/network";
import { canOpenOffline } from "../_client/service-worker";
import { sparePathFor } from "../_client/spare-path";
import { showOfflineNotice } from "./offline-notice";

/** A navigation that takes longer than this may be hanging. */
const TIMEOUT_MS = 3000;
const POLL_MS = 100;

/** Whether the URL changes in time. Next's router has no way to await a navigation. */
async function leaves(address: string): Promise<boolean> {
  for (let waited = 0; waited < TIMEOUT_MS && location.href === address; waited += POLL_MS)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return location.href !== address;
}

/** A new solo puzzle may be on the device. Anything else needs the network. */
function goOffline(path: string): void {
  const spare = canOpenOffline() ? sparePathFor(path) : null;
  if (spare === null) showOfflineNotice();
  else location.assign(spare);
}

/** Navigates to another page. Offline that would lose the current game, so it shows a notice instead. */
export function useNavigate(): (path: string) => Promise<void> {
  const router = useRouter();
  async function navigate(path: string): Promise<void> {
    if (mayBeOffline() && !(await canReachSite())) return goOffline(path);
    const { href } = location;
    router.push(path);
    if (new URL(path, href).href === href || (await leaves(href)) || (await canReachSite())) return;
    if (location.href !== href) return;
    // Next's router has no way to cancel a navigation, but replacing the URL does. Otherwise the page would
    // change whenever the network came back.
    history.replaceState(null, "", href);
    goOffline(path);
  }
  return navigate;
}

/** Whether a click on a link asks for it in this tab. */
export const isPlainClick = (event: MouseEvent): boolean =>
  !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);

/** Next's own Link prefetches, which is wasted here: every page is rendered on request, some with a new seed. */
export function Link({ onClick, ...props }: ComponentProps<"a"> & { href: string }): ReactNode {
  const navigate = useNavigate();
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    // The operator's page is English, so leaving it loads the player's own language afresh.
    if (!isPlainClick(event) || location.pathname === "/operator") return;
    event.preventDefault();
    void navigate(props.href);
  }
  return <a {...props} onClick={follow} />;
}
