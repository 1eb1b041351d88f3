// Real input from the browser's driver. No other file may import the runner's commands.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { painted, settled } from './clock.js';
import { button, cell } from './widget.js';

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

const reveal = (element) => element.scrollIntoView({ block: 'nearest', behavior: 'instant' });

let lastClick = [NaN, NaN];

/** Each is a deliberate click: the mouse leaves the spot first, where that could make a double one. */
export async function click(element, mouseButton = 'left') {
  reveal(element);
  const [x, y] = centreOf(element);
  if (Math.hypot(x - lastClick[0], y - lastClick[1]) < 25) {
    await sendMouse({ type: 'move', position: [x + (x > 50 ? -50 : 50), y] });
    await new Promise(requestAnimationFrame);
  }
  lastClick = [x, y];
  await sendMouse({ type: 'click', position: centreOf(element), button: mouseButton });
  await settled();
}

/** Clicks buttons by their labels, one after another. */
export async function push(widget, ...labels) {
  for (const label of labels) await click(button(widget, label));
}

/** Clicks the cells in a list such as `a1 b2`. */
export async function tap(widget, cells) {
  for (const name of cells.split(' ')) await click(cell(widget, name));
}

/** Drags through a list of cells. `beforeRelease` can look at the preview. */
export async function drag(widget, cells, beforeRelease) {
  const path = cells.split(' ').map((name) => cell(widget, name));
  path.forEach(reveal);
  await sendMouse({ type: 'move', position: centreOf(path[0]) });
  await sendMouse({ type: 'down' });
  try {
    for (const next of path.slice(1)) await sendMouse({ type: 'move', position: centreOf(next) });
    // Browsers deliver pointer moves once a frame.
    await new Promise(requestAnimationFrame);
    await settled();
    await beforeRelease?.();
  } finally {
    await sendMouse({ type: 'up' });
  }
  await settled();
}

/** Presses the keys in a list such as `Tab Enter Control+End`. */
export async function press(keys) {
  for (const chord of keys.split(' ')) {
    const [key, modifier] = chord.split('+').reverse();
    if (modifier) await sendKeys({ down: modifier });
    // Only Chromium's driver knows the space bar by name.
    await sendKeys({ press: key === 'Space' ? ' ' : key });
    if (modifier) await sendKeys({ up: modifier });
  }
  await settled();
}

/** Presses at the first of some `[x, y]` offsets within an element, and lets go at the last. */
export async function stroke(element, ...offsets) {
  reveal(element);
  const { x, y } = element.getBoundingClientRect();
  const [first, ...rest] = offsets.map(([right, down]) => [x + right, y + down].map(Math.round));
  await sendMouse({ type: 'move', position: first });
  await sendMouse({ type: 'down' });
  for (const position of rest) await sendMouse({ type: 'move', position });
  await sendMouse({ type: 'up' });
  await painted();
}

/** Replaces the text in a field. */
export async function type(input, text) {
  input.focus();
  input.select();
  await sendKeys({ type: text });
  await settled();
}

/** Picks an option of a `<select>` by typing its label. */
export async function pick(select, label) {
  select.focus();
  await sendKeys({ type: label });
  await settled();
  select.blur();
}
