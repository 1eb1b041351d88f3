// The list of a game's moves, and what can be done to the one in hand.
import { html, nothing } from 'lit';
import { switcher } from '../../kit/editor/switcher.js';
import type { Translate } from '../../kit/language/translator.js';
import { redrawing, sentences, text, toolbar } from '../../kit/views.js';
import { BIN, UP } from '../icons.js';
import { lineFrom, type GameTree, type Step, type Written } from './game-tree.js';

const MARKS = {
  '': 'none',
  '!': 'good',
  '?': 'mistake',
  '!!': 'brilliant',
  '??': 'blunder',
  '!?': 'bold',
  '?!': 'doubtful',
} as const;

/** Only the part of a very long game that is near the move in hand is listed. */
const MOST_LISTED = 300;

export interface MovesView {
  readonly tree: GameTree;
  readonly current: string;
  /** The places that have a note or a drawing. */
  readonly noted: ReadonlySet<string>;
  readonly go: (place: string) => void;
}

export function renderMoves({ tree, current, noted, go }: MovesView, t: Translate): unknown {
  const places = new Map([...tree.places].map(([place, step]) => [step, place]));
  const stop = (step: Step) => {
    const place = places.get(step) ?? '';
    const name = step.parent ? t('b-move-number', { place: place + step.mark }) : t('first');
    return html`<button
      class="stop ${noted.has(place) ? 'noted' : ''}"
      aria-label=${sentences(name, noted.has(place) && t('b-has-note'))}
      aria-pressed=${place === current}
      @click=${redrawing(() => go(place))}
    >
      ${text(step.parent ? place + step.mark : name)}
    </button>`;
  };
  const list = (line: Written): unknown =>
    line.map((each) =>
      Array.isArray(each)
        ? html`<span class="branch" role="group" aria-label=${t('b-variation')}
            >${list(each)}</span
          >`
        : stop(each),
    );
  const from = Math.max(0, parseInt(current) - MOST_LISTED / 2);
  return html`<div class="stops" role="group" aria-label=${t('moves')}>
    ${stop(tree.start)}${list(lineFrom(tree.start.next).slice(from, from + MOST_LISTED))}
  </div>`;
}

/** `change` makes a change to the tree, and then goes to the step that it returns. */
export function renderMoveTools(
  tree: GameTree,
  step: Step,
  change: (edit: () => Step) => void,
  t: Translate,
): unknown {
  const { parent } = step;
  if (!parent) return nothing;
  const marks = Object.entries(MARKS).map(([mark, name]) => {
    const label = t(`b-mark-${name}`);
    const sign = html`<b title=${label} aria-hidden="true">${text(mark)}</b
      ><span class="unseen">${text(label)}</span>`;
    return [mark, mark ? sign : label] as const;
  });
  const then = (edit: () => void, next: Step) => () =>
    change(() => {
      edit();
      return next;
    });
  const isVariation = /\D/.test(tree.placeOf(step) ?? '');
  return [
    switcher<string>(t('b-mark'), step.mark, marks, (mark) =>
      then(() => (step.mark = mark), step)(),
    ),
    toolbar(
      isVariation && {
        label: t('b-promote'),
        icon: UP,
        action: then(() => tree.promote(step), step),
      },
      {
        label: t('b-delete-moves'),
        icon: BIN,
        once: true,
        action: then(() => tree.remove(step), parent),
      },
    ),
  ];
}
