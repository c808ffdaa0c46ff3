// seedoku trial FILE --json | tsx scripts/trial-chart.ts > docs/images/trial.svg
import { readFileSync } from "node:fs";
import type { TrialRow } from "../lib/solver/trial/trial";

const rows = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as TrialRow)
  .filter(({ backtracking }) => backtracking === "trail");

const TICKS = [0.1, 0.3, 1, 3, 10];
const xOf = (ratio: number): string => (350 + 170 * Math.log10(ratio)).toFixed(1);
const bottom = 40 + 40 * rows.length;

const axis = TICKS.map(
  (tick) =>
    `<path d="M${xOf(tick)} 36V${bottom}" stroke="${tick === 1 ? "#1c1b18" : "#dcd7ca"}"/><text x="${xOf(tick)}" y="${bottom + 18}" text-anchor="middle">${tick}×</text>`,
);
const marks = rows.flatMap(({ strategy, nodes, microseconds, overBudget, runs }, index) => [
  `<text x="14" y="${64 + 40 * index}">${strategy}</text>`,
  ...[nodes, microseconds].map(({ ratio: { value, low, high } }, kind) => {
    const y = 53 + 40 * index + 14 * kind;
    const colour = kind === 0 ? "#1c4bc4" : "#834b00";
    return `<g fill="${colour}"><path d="M${xOf(low)} ${y}H${xOf(high)}" stroke="${colour}" stroke-width="2"/><circle cx="${xOf(value)}" cy="${y}" r="3"/>
      <text x="${xOf(high * 1.1)}" y="${y + 4}" font-size="11">${overBudget > runs / 2 ? "over " : ""}${value.toFixed(2)} ${kind === 0 ? "nodes" : "time"}</text></g>`;
  }),
]);

console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${bottom + 30}" width="720" font-family="system-ui, sans-serif" font-size="13" fill="#1c1b18">
<rect width="100%" height="100%" fill="#faf8f3"/>
<text x="14" y="22" font-weight="600">Cost against fewest-first, with 95% intervals. Left is better.</text>
${[...axis, ...marks].join("\n")}
</svg>`);
