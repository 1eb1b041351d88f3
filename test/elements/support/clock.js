// The pauses that widgets make for readers never run out by themselves here. A test ends them,
// so none has to wait, and "the computer does not move" can be checked exactly.
import { SPEECH_DELAY, TIME_TO_HEAR } from '../../../dist/esm/kit/announcer.js';

const realSetTimeout = window.setTimeout.bind(window);
const realClearTimeout = window.clearTimeout.bind(window);
const held = new Map();
const unspoken = new Map();
let lastId = 0;

// Shorter timers slice up work; longer ones are the test tools' own deadlines.
const isPause = (delay) => delay >= 20 && delay <= 4000;
const isSpeech = (delay) => [SPEECH_DELAY, 2 * SPEECH_DELAY, TIME_TO_HEAR].includes(delay);

window.setTimeout = (callback, delay, ...rest) => {
  if (!isPause(delay)) return realSetTimeout(callback, delay, ...rest);
  (isSpeech(delay) ? unspoken : held).set(--lastId, { callback, delay });
  return lastId;
};
window.clearTimeout = (id) => void (held.delete(id) || unspoken.delete(id) || realClearTimeout(id));

/** Resolves once every pending update has been drawn. */
export const settled = () => new Promise((resolve) => realSetTimeout(resolve));

/** Whether any widget is about to act on its own. */
export const isAboutToAct = () => held.size > 0;

/** How long each pause that is being held would last, in milliseconds. */
export const heldDelays = () => [...held.values()].map(({ delay }) => delay);

/** Resolves once observers have reported, and canvases are painted. */
export async function painted() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await settled();
}

/** Waits for a condition, and fails with its source if it never holds. */
export async function until(condition) {
  const deadline = performance.now() + 20_000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Never true: ${condition}`);
    await settled();
  }
  await settled();
}

/** Ends the pause before the computer's move or a replay's step, and waits for the result. */
export async function letItMove(widget) {
  await until(isAboutToAct);
  const before = widget.shadowRoot.innerHTML;
  const pauses = [...held.values()];
  held.clear();
  pauses.forEach(({ callback }) => callback());
  await until(() => widget.shadowRoot.innerHTML !== before);
}

/** Ends the pause before an announcement, but gives a screen reader no time to see it. */
export async function letItBeginToSpeak() {
  await settled();
  const pauses = [...unspoken.values()];
  unspoken.clear();
  pauses.forEach(({ callback }) => callback());
}

/** Ends the pause before an announcement, and lets it be heard. */
export async function letItSpeak() {
  do await letItBeginToSpeak();
  while (unspoken.size > 0);
}
