import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// axe can't judge the board's digits, which lie under its drawn lines. So their colours are checked here.
const css = readFileSync("app/theme.css", "utf8");
const tokensOf = (selector: string) => {
  const block = css.slice(css.indexOf(`${selector} {`)).split("}")[0];
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w{6})/g)].map(([, name, hex]) => [name, hex]),
  );
};

function luminance(hex: string) {
  const [r, g, b] = [...Buffer.from(hex, "hex")].map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test.each(["light", "dark", "contrast"])(
  "in the %s theme, every digit on every shade of cell meets WCAG AA",
  (theme) => {
    const tokens = {
      ...tokensOf(":root"),
      ...(theme !== "light" && tokensOf(`:root[data-theme="${theme}"]`)),
    };
    const inks = Object.keys(tokens).filter((name) =>
      /^(ink|muted|accent|conflict|seat-\d)$/.test(name),
    );
    const shades = Object.keys(tokens).filter((name) => /^(cell|conflict-soft|paint)/.test(name));
    expect([inks.length, shades.length]).toEqual([12, 15]);
    const faint = inks.flatMap((ink) =>
      shades.flatMap((shade) => {
        const [darker, lighter] = [ink, shade].map((name) => luminance(tokens[name]) + 0.05).sort();
        return lighter / darker < 4.5 ? [`${ink} on ${shade}`] : [];
      }),
    );
    expect(faint).toEqual([]);
  },
);
