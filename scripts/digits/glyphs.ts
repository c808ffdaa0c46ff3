import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { blur, type Picture } from "../../lib/photo/picture";
import { DIGITS } from "../../lib/sudoku/classic";

/** Debian's packages, with the families that they hold. Newspapers' favourites stand more than once. */
const FONTS: Readonly<Record<string, readonly string[]>> = {
  "fonts-urw-base35": [
    "Nimbus Sans",
    "Nimbus Sans",
    "Nimbus Sans",
    "Nimbus Sans Narrow",
    "Nimbus Roman",
    "Nimbus Mono PS",
    "URW Gothic",
    "URW Bookman",
    "C059",
    "P052",
  ],
  "fonts-liberation": ["Liberation Sans", "Liberation Sans", "Liberation Serif", "Liberation Mono"],
  "fonts-dejavu-core": ["DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"],
  "fonts-roboto-unhinted": ["Roboto", "Roboto Condensed"],
  "fonts-open-sans": ["Open Sans"],
  "fonts-lato": ["Lato"],
  "fonts-crosextra-carlito": ["Carlito"],
  "fonts-crosextra-caladea": ["Caladea"],
  "fonts-inter": ["Inter"],
  "fonts-comic-neue": ["Comic Neue"],
  "fonts-cabin": ["Cabin"],
  "fonts-cantarell": ["Cantarell"],
  "fonts-paratype": ["PT Sans", "PT Sans Narrow"],
  "fonts-sil-andika": ["Andika"],
  "fonts-quicksand": ["Quicksand"],
  // These have a 4 that is open at the top.
  "fonts-firacode": ["Fira Code", "Fira Code"],
  "fonts-yanone-kaffeesatz": ["Yanone Kaffeesatz"],
  "fonts-dosis": ["Dosis"],
  "fonts-jetbrains-mono": ["JetBrains Mono"],
  "fonts-b612": ["B612"],
};

/** A glyph's picture is a square of this side, with the digit in its middle, from 0 for paper to 1 for ink. */
export const GLYPH_SIDE = 72;
export const GLYPH_HEIGHT = 48;

async function glyphOf(family: string, weight: number, digit: number): Promise<Picture> {
  const drawing = `<svg width="240" height="240"><rect width="240" height="240"/>
    <text x="50" y="180" fill="white" font-size="160" font-family="${family}" font-weight="${weight}">${digit}</text></svg>`;
  const trimmed = await sharp(Buffer.from(drawing)).removeAlpha().trim().toBuffer();
  const fitted = await sharp(trimmed)
    .resize(GLYPH_SIDE, GLYPH_HEIGHT, { fit: "contain", background: "black" })
    .extractChannel(0)
    .raw()
    .toBuffer();
  const shades = new Float32Array(GLYPH_SIDE ** 2);
  shades.set(
    Array.from(fitted, (shade) => shade / 255),
    (GLYPH_SIDE * (GLYPH_SIDE - GLYPH_HEIGHT)) / 2,
  );
  // Soft edges let a stroke be made thicker or thinner.
  return blur({ width: GLYPH_SIDE, height: GLYPH_SIDE, shades }, 1);
}

/** For each font, its digits from 1 to 9. */
export function drawGlyphs(): Promise<Picture[][]> {
  const installed = execFileSync("fc-list", [":", "family"], { encoding: "utf8" }).split(/[,\n]/);
  const families = Object.values(FONTS).flat();
  if (!families.every((family) => installed.includes(family)))
    throw new Error(`Fonts are missing: apt-get install ${Object.keys(FONTS).join(" ")}`);
  return Promise.all(
    families.flatMap((family) =>
      [400, 700].map((weight) =>
        Promise.all(DIGITS.map((digit) => glyphOf(family, weight, digit))),
      ),
    ),
  );
}
