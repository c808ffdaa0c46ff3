"use client";

import { type ReactNode, useEffect } from "react";
import { Observable } from "@/lib/basics/observable";
import { useObservable } from "./hooks";
import styles from "./ui.module.css";

const SHOWN_MS = 4500;

const latest = new Observable<{ text: string; isSeen: boolean } | null>(null);

/** Says something briefly, on the screen and to a screen reader. */
export const toast = (text: string): void => latest.set({ text, isSeen: true });
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
export const toastError = (error: unknown): void => toast(messageOf(error));

/** For screen readers only. */
export const announce = (text: string): void => latest.set({ text, isSeen: false });

export function Toaster(): ReactNode {
  const message = useObservable(latest, null);
  useEffect(() => {
    const timer = setTimeout(() => latest.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div role="status" className={`${styles.toaster} screen-only`}>
      {message && <p className={message.isSeen ? styles.toast : "unseen"}>{message.text}</p>}
    </div>
  );
}
