// The messages that the readers of Empires can meet, which the builder offers to reword.
import type { Item, MessageKeys, Use } from '../../../kit/editor/editor.js';
import { WALK } from '../../strength/editor/says.js';

const TABLE = `e-diamonds e-spades e-clubs e-hearts e-of-* e-rank-* e-card e-worth e-face-down
  e-owned-by e-capital-of e-takeable e-table-still e-and-more e-in-base you chosen decimal-point
  e-rows e-holding e-all-alone e-rule-* e-map* e-selected e-home e-zoom-*`;
const OUTLOOK = 'e-total-is e-safe e-threats e-targets e-equals';
const CHOOSING = `e-table e-keys e-can-take e-take-all e-clear e-take not-allowed
  already-yours not-bordering equal-strength too-strong`;

const GOALS: Partial<Record<string, string>> = {
  strongest: `e-ask-strongest e-strongest-choice e-one-stronger e-too-weak e-none-stronger
    e-hint-for-strongest s-mistake-* ${WALK}`,
  safe: 'e-ask-safe e-largest-safe* e-larger-safe e-hint-for-safe',
  total: 'e-ask-total e-target-is e-hint-for-total e-hint-one',
  denial: 'e-ask-denial e-ahead e-reply e-unbeaten e-denied e-hint-for-denial',
};

export function puzzleSays({ attributes }: Item, use: Use): MessageKeys {
  const { target, goal = target ? 'total' : 'strongest', daily } = attributes;
  return [
    `${TABLE} ${OUTLOOK} e-you-are e-ask-best e-hint-for-safe e-invite`,
    'e-option-kings e-option-queens e-option-empires',
    ...(daily === undefined ? [GOALS[goal]] : Object.values(GOALS)),
    !use.hasChoices && `${CHOOSING} check e-tap-cards e-hint-total e-hint-cells`,
    use.isInLesson && 'e-write-cells e-paper-* e-key-* rule-*',
  ];
}

const STANDING = `e-to-move e-total e-strength e-score e-place e-out e-principality e-kingdom e-empire
  e-round e-survivors e-show-empire e-terms e-gets e-signed e-winner* e-pool e-scores-* e-stuck*
  e-ended-* e-took* e-passed e-had-nothing e-allied e-fallen e-chart`;
const PLAYING = `e-choose* e-nothing e-passing e-pass e-you-lost e-you-are-out e-speed chosen-cells
  e-treaty* e-considering e-offer e-accept e-decline* e-draft e-widen e-share-of e-propose e-consent
  e-refuses e-prefers e-not-needed e-adds-nothing e-token-share e-bad-share e-no-shares
  e-reach* e-then-*`;
const GAME = `e-hint-all* e-hint-stronger e-hint-ahead e-hint-pass e-hint-only-allies e-choice-kept
  e-use-hint e-pick e-start* e-watch e-field-* e-option-* e-who-plays e-cancel e-same-deal
  e-you-took e-you-passed e-cost-you e-fell-behind e-find-*`;

export const boardSays = ({ attributes }: Item, use: Use): MessageKeys => [
  `${TABLE} ${STANDING}`,
  use.mode !== 'diagram' && `${OUTLOOK} ${CHOOSING} ${PLAYING}`,
  use.mode === 'play' && GAME,
  use.hasTutorial && 'e-how-*',
  attributes.present !== undefined && 'e-work-out e-hint-just-*',
];
