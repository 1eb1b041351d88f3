import { PNG } from 'pngjs';

/** The colour at each point of a PNG, as `[red, green, blue]`. */
export function pixelsOf(png) {
  const { data, width } = PNG.sync.read(png);
  return ({ x, y }) => {
    const at = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(at, at + 3)];
  };
}

export const distance = (one, other) => Math.hypot(...one.map((part, at) => part - other[at]));

/** The lightest and the darkest pixel in a box, from 0 to 255. */
export function shadesIn(pixelAt, { left, top, right, bottom }) {
  const shades = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [red, green, blue] = pixelAt({ x, y });
      shades.push(0.3 * red + 0.59 * green + 0.11 * blue);
    }
  }
  return { lightest: Math.max(...shades), darkest: Math.min(...shades) };
}
