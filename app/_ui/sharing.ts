import { t } from "@/lib/words/words";
import { toast } from "./toast";

/** Over plain HTTP there is no `navigator.clipboard`, and the old way still works. */
function copyBySelection(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only if something is selected.
  const holder = Object.assign(document.createElement("span"), {
    className: "unseen",
    textContent: text,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(holder);
  getSelection()?.selectAllChildren(holder);
  document.addEventListener("copy", onCopy);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies in an insecure context
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  holder.remove();
  return copied;
}

export async function copyText(text: string, done = t("Copied.")): Promise<boolean> {
  const copied = isSecureContext
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  toast(copied ? done : t("This browser won’t copy. Select the text and copy it by hand."));
  return copied;
}

export const canShare = (): boolean => "share" in navigator;

/** Uses the phone's share sheet if it can, and otherwise copies. */
export async function share(text: string, url: string): Promise<void> {
  const whole = `${text}\n${url}`;
  if (!canShare()) {
    await copyText(whole);
    return;
  }
  await navigator.share({ text, url }).catch(async (error: unknown) => {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed)
      await copyText(whole, t("This browser won’t share, so it is copied. Paste it to a friend."));
  });
}
