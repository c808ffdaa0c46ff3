"use client";

import NextLink from "next/link";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { canReachSite, mayBeOffline } from "@/lib/client/network";
import { showOfflineNotice } from "./offline-notice";

/** Goes to another page. Offline that would lose this one, so it says what can be done instead. */
export function useGo(): (path: string) => Promise<void> {
  const router = useRouter();
  return async (path) => {
    if (mayBeOffline() && !(await canReachSite())) return showOfflineNotice();
    router.push(path);
  };
}

/** Every page is made on request, some with a new seed, so fetching ahead would be wasted. */
export function Link(props: ComponentProps<typeof NextLink> & { href: string }): ReactNode {
  const go = useGo();
  function onNavigate(event: { preventDefault(): void }): void {
    if (!mayBeOffline()) return;
    event.preventDefault();
    void go(props.href);
  }
  return <NextLink prefetch={false} onNavigate={onNavigate} {...props} />;
}
