const PAINT = ['fill', 'stroke'];
const INHERITED = [
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'font-size',
  'font-weight',
  'text-anchor',
];

/** Any CSS colour as the plain one and opacity that every image viewer understands. */
function plainColour(colour: string, context: CanvasRenderingContext2D): [string, number] {
  if (colour === 'none') return ['none', 1];
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return [`rgb(${red},${green},${blue})`, alpha / 255];
}

function looksOf(element: Element, context: CanvasRenderingContext2D): Record<string, string> {
  const style = getComputedStyle(element);
  const looks = Object.fromEntries(
    INHERITED.map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')]),
  );
  for (const name of PAINT) {
    const [colour, alpha] = plainColour(style.getPropertyValue(name), context);
    looks[name] = colour;
    looks[`${name}-opacity`] = (alpha * Number(style.getPropertyValue(`${name}-opacity`))).toFixed(
      2,
    );
  }
  return looks;
}

/** A drawn SVG with its stylesheet worked into attributes, so that it can stand alone. */
export function standaloneCopy(original: SVGSVGElement): Element {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no canvas');
  const copy = (element: Element, inherited: Partial<Record<string, string>>): Element => {
    const clone = element.cloneNode(false) as Element;
    for (const name of ['class', 'part', 'style', 'aria-hidden', 'translate'])
      clone.removeAttribute(name);
    const looks = looksOf(element, context);
    for (const [name, value] of Object.entries(looks))
      if (value !== inherited[name]) clone.setAttribute(name, value);
    const { opacity } = getComputedStyle(element);
    if (opacity !== '1') clone.setAttribute('opacity', opacity);
    for (const child of element.childNodes) {
      if (child instanceof Element) clone.append(copy(child, looks));
      else if (child instanceof Text && child.data.trim()) clone.append(child.data);
    }
    return clone;
  };
  return copy(original, {});
}
