// The messages that the readers of digit strength can meet, which the builder offers to reword.
import type { Item, MessageKeys, Use } from '../../../kit/editor/editor.js';

const ALWAYS = 'decimal-point s-base s-numbers-are';
/** How two numbers compare, digit by digit. */
export const WALK = 's-equal s-last-* s-several-same s-missing s-next-decides';

const TASKS: Partial<Record<string, string>> = {
  stronger: 's-ask-stronger s-ask-strongest s-hint-rule s-hint-first',
  order: 's-ask-order s-hint-rule s-hint-first s-tap-order',
  build: 's-ask-build s-best-* s-total s-weaker-total s-hint-ending s-hint-total s-tap-cards',
};

export function puzzleSays({ attributes }: Item, use: Use): MessageKeys {
  const { task = 'stronger', daily } = attributes;
  const tasks = daily === undefined ? [task] : Object.keys(TASKS);
  return [
    `${ALWAYS} ${WALK} s-mistake-* s-invite s-hint-answer`,
    ...tasks.map((each) => TASKS[each]),
    tasks.some((each) => each !== 'stronger') && 'check s-your-answer s-clear chosen',
    use.isInLesson && 's-write-* s-paper-credit rule-*',
  ];
}

const TYPING = 's-number no-number negative fraction ambiguous-number bad-digit too-many-digits';

const VIEWS: Partial<Record<string, string>> = {
  compare: `${TYPING} ${WALK} s-digit s-raise s-lower s-keys s-start s-same s-deciding s-carry
    s-borrow s-larger s-largest s-stronger s-strongest s-tie s-mirror s-has-strength`,
  line: `${TYPING} s-has-strength s-size s-strength s-by-*`,
  chart: `${TYPING} s-chart* s-beaten s-beats chosen`,
};

export const explorerSays = ({ attributes: { view = 'compare' } }: Item): MessageKeys => [
  ALWAYS,
  VIEWS[view],
];
