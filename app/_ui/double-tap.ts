/** Two taps this close in time and place are one gesture. */
const DOUBLE_MS = 500;
const RADIUS_PX = { mouse: 8, touch: 24 };

const CONTROLS = "button, a, label, input, select, textarea, [role=grid], dialog";
/** Controls that are meant to be pressed repeatedly. Mark others with `data-repeats`. */
const REPEATING = "label, input, select, textarea, [role=grid], [data-repeats], [data-repeats] *";

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/** Keeps a double tap from doing a thing twice, and from landing on whatever took a button's place. */
export function ignoreDoubleTaps(signal: AbortSignal): void {
  let first: { control: Element; x: number; y: number; at: number } | null = null;
  let isSecond = false;

  function isSecondTap({
    target,
    clientX,
    clientY,
    timeStamp,
    pointerType,
  }: PointerEvent): boolean {
    if (!first || timeStamp - first.at > DOUBLE_MS) return false;
    const distance = Math.hypot(clientX - first.x, clientY - first.y);
    if (distance > RADIUS_PX[pointerType === "mouse" ? "mouse" : "touch"]) return false;
    const control = controlOf(target);
    if (control === first.control) return !control.matches(REPEATING);
    // A quick tap on the neighbouring key is a tap of its own.
    return control === controlOf(document.elementFromPoint(first.x, first.y));
  }
  function swallow(event: Event): void {
    if (!isSecond) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  function onPointerDown(event: PointerEvent): void {
    isSecond = isSecondTap(event);
    swallow(event);
    if (isSecond) return;
    const control = controlOf(event.target);
    first = control && { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }
  function onTyping(): void {
    first = null;
    isSecond = false;
  }
  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key or a screen reader.
    if (event.detail > 0) swallow(event);
  }

  const options = { capture: true, signal };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("click", onClick, options);
  addEventListener("dblclick", swallow, options);
  addEventListener("keydown", onTyping, options);
  addEventListener("beforeinput", onTyping, options);
}
