/*
 * A browser that translates a page swaps its text nodes for <font> elements. React goes on updating the
 * nodes that were taken out, and fails when it tries to move them. So as soon as React touches such a
 * node or its parent, the swap is undone, and the browser translates the new text.
 */

/** For each element, the changes that the translator has made to its children. */
const swaps = new WeakMap<Node, MutationRecord[]>();
const parents = new WeakMap<Node, Node>();
let isPatched = false;

const addsFont = ({ addedNodes }: MutationRecord): boolean =>
  [...addedNodes].some(({ nodeName }) => nodeName === "FONT");

function undoSwaps(parent: Node | undefined): void {
  const records = parent && swaps.get(parent);
  if (!parent || !records) return;
  swaps.delete(parent);
  // React has replaced all of this element's text since.
  if (![...parent.childNodes].some(({ nodeName }) => nodeName === "FONT")) return;
  for (const { addedNodes, removedNodes, nextSibling } of records.reverse()) {
    for (const node of addedNodes) if (node.parentNode === parent) parent.removeChild(node);
    for (const node of removedNodes)
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
  }
}

/** Left until a page is translated, so that others don't pay for it. */
function patchNodes(before: (parent: Node) => void): void {
  isPatched = true;
  for (const name of ["appendChild", "insertBefore", "removeChild"] as const) {
    const original = Reflect.get(Node.prototype, name) as (...args: unknown[]) => unknown;
    Reflect.set(Node.prototype, name, function (this: Node, ...args: unknown[]): unknown {
      // The translator's own work, on <font> elements and the text beside them, is left alone.
      if (!args.some((arg) => arg instanceof Node && arg.nodeName === "FONT")) before(this);
      return Reflect.apply(original, this, args);
    });
  }
}

export function supportBrowserTranslation(signal: AbortSignal): void {
  const updates = new MutationObserver((records) => {
    for (const { target } of records) undoSwaps(parents.get(target));
  });
  const translations = new MutationObserver((records) => {
    const translated = new Set(records.filter(addsFont).map(({ target }) => target));
    if (translated.size > 0 && !isPatched) patchNodes(undoSwaps);
    for (const record of records.filter(({ target }) => translated.has(target))) {
      swaps.set(record.target, [...(swaps.get(record.target) ?? []), record]);
      for (const node of record.removedNodes) {
        parents.set(node, record.target);
        updates.observe(node, { characterData: true });
      }
    }
  });
  translations.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => translations.disconnect());
}
