import { nextTask } from '../../kit/next-task.js';
import {
  isText,
  itemsOf,
  keepsProgress,
  withoutPersist,
  type Description,
} from '../description/description.js';
import { buildElement, type LiveWidget } from '../description/dom.js';
import { checkupOf, checkupsOf, type Checkup } from '../faults.js';
import { sayFor } from '../language.js';
import { pictureOf, type Picture } from './image.js';
import { measureRoom, onStage, type Room } from './stage.js';
import { summaryOf, type Summary } from './summary.js';

export interface Examined {
  readonly root: Description;
  /** The item whose picture is wanted, if any. */
  readonly pictured: Description | null;
}

/** What the exports need to know from the real widgets. */
export interface Measures {
  readonly room: Room;
  /** One for each item. */
  readonly summaries: readonly Summary[];
  readonly picture: Picture | null;
}

export interface Findings {
  /** One for each item, and after those one for the lesson that holds them. */
  readonly checkups: readonly Checkup[];
  /** Null while some widget has a fault. */
  readonly measures: Measures | null;
}

/** The stage's set stores nothing, but some warnings are only for one that does. This is never drawn. */
function checkupOfSet(set: Description): Checkup {
  const { tag, attributes } = withoutPersist(set);
  const persist = keepsProgress(set) ? 'boardlets-builder-trial' : undefined;
  return checkupOf(buildElement({ tag, attributes: { ...attributes, persist } }) as LiveWidget);
}

export async function examine(
  { root, pictured }: Examined,
  signal: AbortSignal,
): Promise<Findings> {
  const { checkups, room } = await onStage(root, signal, async (widget, stage) => {
    const all = [...checkupsOf(root, widget), ...(root.items ? [checkupOfSet(root)] : [])];
    const isSound = all.every(({ fault }) => !fault);
    return { checkups: all, room: isSound && (await measureRoom(widget, stage, signal)) };
  });
  if (!room) return { checkups, measures: null };
  const summaries = [];
  for (const item of itemsOf(root)) {
    await nextTask(signal);
    summaries.push(summaryOf(item, sayFor(item, root)));
  }
  const picture = pictured && !isText(pictured.tag) ? await pictureOf(pictured, signal) : null;
  return { checkups, measures: { room, summaries, picture } };
}
