"use client";

import { useRouter } from "next/navigation";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { canReachSite, mayBeOffline } from "@/lib/client/network";
import { homePath } from "../_client/last-game";
import { showOfflineNotice } from "./offline-notice";

/** A page that hasn't come by now may never. */
const TIMEOUT_MS = 3000;
const POLL_MS = 100;

/** Whether the page leaves this address in good time. */
async function leaves(address: string): Promise<boolean> {
  for (let waited = 0; waited < TIMEOUT_MS && location.href === address; waited += POLL_MS)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return location.href !== address;
}

let navigations = 0;

/** Whether another page is on its way, which a change of address would call off. */
export const isNavigating = (): boolean => navigations > 0;

/** Goes to another page. Offline that would lose this one, so it says what can be done instead. */
export function useNavigate(): (path: string) => Promise<void> {
  const router = useRouter();
  async function navigate(asked: string): Promise<void> {
    // The router keeps one copy of the home page, and Back must find the game that it first had.
    const path = asked === "/" ? homePath() : asked;
    if (mayBeOffline() && !(await canReachSite())) return showOfflineNotice();
    const { href } = location;
    router.push(path);
    if (new URL(path, href).href === href || (await leaves(href)) || (await canReachSite())) return;
    if (location.href !== href) return;
    // Calls the journey off, or it would take the game away whenever the network came back.
    history.replaceState(null, "", href);
    showOfflineNotice();
  }
  return (path) => {
    navigations++;
    return navigate(path).finally(() => navigations--);
  };
}

/** Whether a click on a link asks for it in this tab. */
export const isPlainClick = (event: MouseEvent): boolean =>
  !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);

/** Every page is made on request, some with a new seed, so Next's own link would fetch ahead in vain. */
export function Link({ onClick, ...props }: ComponentProps<"a"> & { href: string }): ReactNode {
  const navigate = useNavigate();
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (!isPlainClick(event)) return;
    event.preventDefault();
    void navigate(props.href);
  }
  return <a {...props} onClick={follow} />;
}
