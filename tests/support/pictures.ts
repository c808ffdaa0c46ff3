// Pictures of puzzles, drawn in strokes of their own, so that they need no font and are new to the reader.
import { crc32 } from "node:zlib";
import seedrandom from "seedrandom";
import sharp from "sharp";
import type { Grid } from "@/lib/sudoku/grid";

/** In a box 24 wide and 36 high. */
const STROKES = [
  "",
  "M6 8L14 1V36",
  "M2 10C2 -2 22 -2 22 10C22 20 3 24 2 35H23",
  "M3 8C4 -2 21 -1 21 9Q21 17 10 17Q22 17 22 26C22 38 3 38 2 27",
  "M18 36V1L1 26H24",
  "M21 1H6L3 18C10 10 22 14 22 24C22 38 4 38 2 28",
  "M21 7C16 -4 2 0 2 20C2 41 22 38 22 25C22 11 4 11 2 24",
  "M1 1H22Q11 17 8 36",
  "M12 17C0 17 1 1 12 1C23 1 24 17 12 17C-1 17 -1 35 12 35C25 35 25 17 12 17",
  "M3 29C8 40 22 36 22 16C22 -5 2 -2 2 11C2 25 20 25 22 12",
];

const CELL = 60;
export const PICTURE_SIDE = 900;
export const MARGIN = 180;

interface Look {
  paper?: string;
  ink?: string;
  lines?: string;
  /** The width of the lines within a box. */
  thin?: number;
  /** The colour of every other box. */
  shading?: string;
  /** SVG to draw under the grid, and over it. */
  under?: string;
  over?: string;
}

export function gridDrawing(
  grid: Grid,
  { ink = "#111", lines = "#111", thin = 1.2, shading }: Look = {},
) {
  const boxes = [0, 2, 4, 6, 8].map(
    (box) =>
      `<rect x="${(box % 3) * 180}" y="${Math.floor(box / 3) * 180}" width="180" height="180" fill="${shading ?? "none"}"/>`,
  );
  const rules = Array.from(
    { length: 10 },
    (_, at) =>
      `<path d="M${at * CELL} 0v540M0 ${at * CELL}h540" stroke="${lines}" stroke-width="${at % 3 === 0 ? 4 : thin}"/>`,
  );
  const digits = grid.map(
    (digit, cell) =>
      `<path d="${STROKES[digit]}" transform="translate(${(cell % 9) * CELL + 18} ${Math.floor(cell / 9) * CELL + 12})" fill="none" stroke="${ink}" stroke-width="3.6" stroke-linejoin="round"/>`,
  );
  return [...boxes, ...rules, ...digits].join("");
}

/** A PNG of a page with the grid in its middle. */
export const pageWith = (grid: Grid | null, look: Look = {}) =>
  sharp(
    Buffer.from(`<svg width="${PICTURE_SIDE}" height="${PICTURE_SIDE}">
      <rect width="100%" height="100%" fill="${look.paper ?? "#e8e4d8"}"/>${look.under ?? ""}
      <g transform="translate(${MARGIN} ${MARGIN})">${grid ? gridDrawing(grid, look) : ""}</g>${look.over ?? ""}
    </svg>`),
  )
    .png()
    .toBuffer();

/** A page as a camera sees it: turned, leaning away, a little bent, with noise, as a JPEG. */
export async function photographed(page: Buffer, { degrees = 4, lean = 0.1, blur = 0.8 } = {}) {
  const source = await sharp(page).removeAlpha().raw().toBuffer();
  const random = seedrandom(`${degrees}`);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const half = PICTURE_SIDE / 2;
  const seen = Buffer.alloc(source.length);
  for (let pixel = 0; pixel < PICTURE_SIDE ** 2; pixel++) {
    const [x, y] = [(pixel % PICTURE_SIDE) / half - 1, pixel / PICTURE_SIDE / half - 1];
    const [u, v] = [(x * cos + y * sin) / (1 + lean * y), (y * cos - x * sin) / (1 + lean * y)];
    const [column, row] = [u, v + 0.03 * Math.cos(3 * u)].map((each) =>
      Math.min(PICTURE_SIDE - 1, Math.max(0, Math.round((each + 1) * half))),
    );
    const noise = 12 * random();
    for (let channel = 0; channel < 3; channel++)
      seen[3 * pixel + channel] = 0.9 * source[3 * (row * PICTURE_SIDE + column) + channel] + noise;
  }
  return sharp(seen, { raw: { width: PICTURE_SIDE, height: PICTURE_SIDE, channels: 3 } })
    .blur(blur)
    .jpeg({ quality: 70 })
    .toBuffer();
}

/** SVG that hides a cell under a blot. */
export const blotOn = (cell: number) =>
  `<circle cx="${MARGIN + (cell % 9) * CELL + 30}" cy="${MARGIN + Math.floor(cell / 9) * CELL + 30}" r="20" fill="#222"/>`;

/** A small PNG file whose header claims this many pixels each way. */
export async function claimingToBe(side: number) {
  const file = await pageWith(null);
  file.writeUInt32BE(side, 16);
  file.writeUInt32BE(side, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return file;
}
