/** A greyscale picture, row by row. 0 is black and 255 is white. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly shades: Float32Array;
}

/** A decoded picture: red, green, blue and opacity for each pixel, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** What is transparent counts as white paper. */
export function toGreyscale({ width, height, data }: Pixels): Picture {
  const shades = new Float32Array(width * height);
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += 4) {
    const shade = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    shades[pixel] = 255 - ((255 - shade) * data[at + 3]) / 255;
  }
  return { width, height, shades };
}

export function invert({ width, height, shades }: Picture): Picture {
  const opposite = new Float32Array(shades.length);
  for (let pixel = 0; pixel < shades.length; pixel++) opposite[pixel] = 255 - shades[pixel];
  return { width, height, shades: opposite };
}

/** Averages squares of pixels, so that a thin line fades but never vanishes. */
export function downscale(picture: Picture, factor: number): Picture {
  if (factor === 1) return picture;
  const [width, height] = [Math.floor(picture.width / factor), Math.floor(picture.height / factor)];
  const shades = new Float32Array(width * height);
  const share = 1 / factor ** 2;
  for (let y = 0; y < height * factor; y++) {
    const row = Math.floor(y / factor) * width;
    for (let x = 0, from = y * picture.width; x < width; x++) {
      let sum = 0;
      for (let step = 0; step < factor; step++) sum += picture.shades[from++];
      shades[row + x] += sum * share;
    }
  }
  return { width, height, shades };
}

/** Each pixel becomes the mean of those within `radius` of it, across and down. */
export function blur(picture: Picture, radius: number): Picture {
  return blurredAndFlipped(blurredAndFlipped(picture, radius), radius);
}

/** Blurs the rows, and writes them as columns. */
function blurredAndFlipped({ width, height, shades }: Picture, radius: number): Picture {
  const flipped = new Float32Array(shades.length);
  const sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + shades[y * width + x];
    for (let x = 0; x < width; x++) {
      const from = Math.max(0, x - radius);
      const to = Math.min(width, x + radius + 1);
      flipped[x * height + y] = (sums[to] - sums[from]) / (to - from);
    }
  }
  return { width: height, height: width, shades: flipped };
}

/** Estimates the background. Removes dark strokes narrower than twice `radius`, and keeps shadow edges. */
export function removeStrokes(picture: Picture, radius: number): Picture {
  const lightest = (each: Picture): Picture =>
    lightestAndFlipped(lightestAndFlipped(each, radius), radius);
  return invert(lightest(invert(lightest(picture))));
}

/** Each pixel becomes the lightest near it in its row, and rows are written as columns. */
function lightestAndFlipped({ width, height, shades }: Picture, radius: number): Picture {
  const flipped = new Float32Array(shades.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      let most = 0;
      const to = y * width + Math.min(width, x + radius + 1);
      for (let at = y * width + Math.max(0, x - radius); at < to; at++)
        if (shades[at] > most) most = shades[at];
      flipped[x * height + y] = most;
    }
  return { width: height, height: width, shades: flipped };
}

/** Bilinear sample at any point. Pixel centres are at halves, and coordinates are clamped to the edges. */
export function shadeAt({ width, height, shades }: Picture, x: number, y: number): number {
  const column = Math.min(Math.max(x - 0.5, 0), width - 1.001);
  const row = Math.min(Math.max(y - 0.5, 0), height - 1.001);
  const left = Math.floor(column);
  const top = Math.floor(row);
  const at = top * width + left;
  const above = shades[at] + (shades[at + 1] - shades[at]) * (column - left);
  const below =
    shades[at + width] + (shades[at + width + 1] - shades[at + width]) * (column - left);
  return above + (below - above) * (row - top);
}

/** A quantile. The network was trained with this rounding, which differs from `statistics.ts`. */
export const quantileOf = (values: ArrayLike<number>, share: number): number =>
  Float32Array.from(values).sort()[Math.round(share * (values.length - 1))];
