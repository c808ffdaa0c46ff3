import { emptyCells, solutionOf } from "../bot";
import { until } from "../scratch";
import type { Driven } from "./driven";

/** Somebody at a browser that Playwright can't drive. Their clicks and keys are the browser's own. */
export class Player {
  constructor(readonly browser: Driven) {}

  /** Runs a function in the page. It goes as text, so it can use nothing from around it. */
  async run<Argument, Value>(work: (argument: Argument) => Value, argument?: Argument) {
    const call = `(${work.toString()})(${JSON.stringify(argument)})`;
    return JSON.parse(await this.browser.evaluate(`JSON.stringify(${call} ?? null)`)) as Value;
  }

  /** Opens a page, and waits until it has hydrated. */
  async open(url: string) {
    await this.browser.open(url);
    await until(() => this.run(() => "ready" in document.documentElement.dataset));
  }

  /** For a bot that plays as this player. */
  session() {
    return this.run(() => {
      const request = new XMLHttpRequest();
      request.open("POST", "/api/session", false);
      request.send();
      return JSON.parse(request.responseText);
    });
  }

  text() {
    return this.run(() => document.body.innerText);
  }

  async sees(words: string) {
    await until(async () => (await this.text()).includes(words)).catch(async () => {
      throw new Error(`“${words}” never showed. The page says: ${await this.text()}`);
    });
  }

  /** Clicks the middle of the first element with this selector, and this label if one is given. */
  async click(selector: string, label?: string) {
    const find = () =>
      this.run(
        (wanted) => {
          const found = [...document.querySelectorAll<HTMLElement>(wanted.selector)].find(
            (each) =>
              each.offsetWidth > 0 &&
              !each.matches(":disabled") &&
              (!wanted.label ||
                [each.getAttribute("aria-label"), each.innerText.trim()].includes(wanted.label)),
          );
          found?.scrollIntoView({ block: "nearest" });
          const box = found?.getBoundingClientRect();
          return (
            box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
          );
        },
        { selector, label },
      );
    const middle = await until(find).catch(async () => {
      throw new Error(`There is no ${label ?? selector}. The page says: ${await this.text()}`);
    });
    const actions = [
      { type: "pointerMove", duration: 0, ...middle },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.browser.perform({ type: "pointer", id: "mouse", actions });
  }

  press(label: string) {
    return this.click("button, a", label);
  }

  async type(keys: string) {
    const actions = keys.split("").flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.browser.perform({ type: "key", id: "keyboard", actions });
  }

  /** The digits on the board, once it has any. */
  grid(): Promise<string> {
    return until(async () => {
      const grid = await this.run(() =>
        [...document.querySelectorAll("[role=gridcell]")]
          .map((each) => (each.children.length === 0 && each.textContent) || ".")
          .join(""),
      );
      return /\d/.test(grid) ? grid : "";
    });
  }

  /** Enters so many right digits, by turns from the keyboard and from the pad. */
  async fill(count = 81) {
    const grid = await this.grid();
    const solution = solutionOf(grid);
    for (const [turn, cell] of emptyCells(grid).slice(0, count).entries()) {
      await this.click(`[data-cell="${cell}"]`);
      if (turn % 2 === 0) await this.type(String(solution[cell]));
      else await this.click(`button[value="${solution[cell]}"]`);
    }
  }
}
