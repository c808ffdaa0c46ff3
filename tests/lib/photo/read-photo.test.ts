// @module-tag slow
import sharp from "sharp";
import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { readPicture } from "@/server/cli/photo";
import { blotOn, claimingToBe, gridDrawing, pageWith, photographed } from "../../support/pictures";
import { HARD } from "../../support/puzzles";

const { givens, solution } = HARD;
const OTHER = generate("easy", "next door").givens;

async function read(file: Promise<Buffer>) {
  const result = await readPicture(await file);
  return result.ok ? toLine(result.value.grid) : result.error;
}
const photo = async (look = {}, camera = {}) => photographed(await pageWith(givens, look), camera);
const edited = async (file: Promise<Buffer>, edit: (picture: sharp.Sharp) => sharp.Sharp) =>
  edit(sharp(await file)).toBuffer();

test.for([0, 30, 45, 90, 160, 180, 225, 270])(
  "a photo that is turned by %i° is read upright",
  async (degrees) => {
    expect(await read(photo({}, { degrees }))).toBe(toLine(givens));
  },
);

test.for(
  Object.entries({
    "steep perspective": () => photo({}, { lean: 0.35 }),
    blur: () => photo({}, { blur: 2.8 }),
    "a hard shadow": () => photo({ over: `<path d="M0 0H700L250 900H0Z" opacity="0.55"/>` }),
    "red print on yellow": () => photo({ paper: "#f4e9a0", ink: "#e04048", lines: "#3050b0" }),
    "shaded boxes": () => photo({ shading: "#9ab0d0" }),
    "a neighbouring grid at the edge": () =>
      photo({ under: `<g transform="translate(180 -380)">${gridDrawing(OTHER)}</g>` }),
    "a neighbour one cell away": () =>
      photo({ under: `<g transform="translate(780 180)">${gridDrawing(OTHER)}</g>` }),
    "faint lines, and a neighbour half a cell away": () =>
      photo({
        thin: 0.3,
        under: `<g transform="translate(750 180)">${gridDrawing(OTHER, { thin: 0.3 })}</g>`,
      }),
    "no lines but the boxes'": () => photo({ thin: 0 }),
    "yesterday's solution beside it": () =>
      photo({ under: `<g transform="translate(5 5) scale(0.31)">${gridDrawing(solution)}</g>` }),
    "a dark screenshot": () => pageWith(givens, { paper: "#16181c", ink: "#eee", lines: "#667" }),
    "light digits between black lines": () =>
      pageWith(givens, { paper: "#3a3d44", ink: "#fff", lines: "#000" }),
    "a transparent background": () => pageWith(givens, { paper: "none" }),
    "a crop that cuts the border off": () =>
      edited(pageWith(givens), (picture) =>
        picture.extract({ left: 183, top: 183, width: 534, height: 534 }),
      ),
    "a thumbnail": () => edited(pageWith(givens), (picture) => picture.resize(300)),
    "a grey scan of many pixels": () =>
      edited(pageWith(givens), (picture) => picture.resize(4000).toColourspace("b-w")),
    "an orientation tag": () =>
      edited(photo(), (picture) => picture.withMetadata({ orientation: 6 })),
  }),
)("it copes with %s", async ([, draw]) => {
  expect(await read(draw())).toBe(toLine(givens));
});

test("a clear picture leaves no doubts, and a blotted digit is one", async () => {
  expect(await readPicture(await photo())).toMatchObject({ value: { doubts: [], isProper: true } });
  const cell = givens.findIndex(Boolean);
  expect(await readPicture(await photo({ over: blotOn(cell) }))).toMatchObject({
    value: { doubts: expect.arrayContaining([expect.objectContaining({ cell })]) },
  });
});

test("a grid that lacks givens is read as it stands", async () => {
  const sparse = givens.map((digit, cell) => (cell < 18 ? 0 : digit));
  expect(await readPicture(await pageWith(sparse))).toMatchObject({
    value: { grid: sparse, isProper: false },
  });
});

test("what holds no puzzle is refused, with the cause", async () => {
  expect(await read(pageWith(null))).toMatch(/^No 9×9 grid was found/);
  expect(await read(pageWith(givens.map(() => 0)))).toMatch(/^No 9×9 grid was found/);
  expect(await read(edited(pageWith(givens), (picture) => picture.resize(2000, 1)))).toMatch(
    /^No 9×9 grid/,
  );
  expect(await read(photo().then((file) => file.subarray(0, 4000)))).toMatch(/damaged/);
  const larger = `<g transform="translate(720 180)">${gridDrawing(OTHER)}</g>`;
  expect(await read(pageWith(givens.with(0, 4), { under: larger }))).toMatch(/^No 9×9 grid/);
  expect(await read(claimingToBe(40_000))).toMatch(/too large/);
});
