import { isText, type Description } from '../description/description.js';
import { buildElement } from '../description/dom.js';
import { checkupsOf, type Checkup } from '../faults.js';
import { sayIn } from '../language.js';
import { pictureOf, type Picture } from './image.js';
import { accountOf, inFull } from './in-words.js';
import { measureRoom, onStage, type Room } from './stage.js';

/** Drawing the widget at many widths takes a moment, so it waits for a pause in typing. */
const SETTLE_MS = 400;

export interface Examined {
  readonly root: Description;
  /** The item whose picture is wanted, if any. */
  readonly pictured: Description | null;
}

/** What the exports need to know from the real widgets. */
export interface Measures {
  readonly room: Room;
  /** Each item in words. */
  readonly fallbacks: readonly string[];
  readonly picture: Picture | null;
}

export interface Findings {
  readonly checkups: readonly Checkup[];
  /** Null while some widget has a fault. */
  readonly measures: Measures | null;
}

/** The stage's set stores nothing, but some warnings are only for one that does. This is never drawn. */
function checkupOfSet({ tag, attributes }: Description): Checkup {
  const persist = attributes.persist === undefined ? undefined : 'boardlets-builder-trial';
  return checkupsOf(buildElement({ tag, attributes: { ...attributes, persist } }))[0];
}

export async function examine(
  { root, pictured }: Examined,
  signal: AbortSignal,
): Promise<Findings> {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const { checkups, room } = await onStage(root, signal, async (widget, stage) => {
    const [own, ...inner] = checkupsOf(widget);
    const all = [root.items ? checkupOfSet(root) : own, ...inner];
    const isSound = all.every(({ fault }) => !fault);
    return { checkups: all, room: isSound && (await measureRoom(widget, stage, signal)) };
  });
  if (!room) return { checkups, measures: null };
  const fallbacks = [];
  for (const item of root.items ?? [root]) {
    const t = sayIn(item.attributes.lang ?? root.attributes.lang);
    fallbacks.push(inFull(await accountOf(item, t, signal)));
  }
  const picture = pictured && !isText(pictured.tag) ? await pictureOf(pictured, signal) : null;
  return { checkups, measures: { room, fallbacks, picture } };
}
