// Which messages a piece can say. A test plays each kind of piece, and fails if it says another.
import { attempt } from '../../core/errors.js';
import { readSwitch } from '../../core/options.js';
import type { MessageKeys, Use } from '../../kit/editor/editor.js';
import { registry } from '../../kit/language/registry.js';
import {
  isBoard,
  isPuzzle,
  isSwitchedOn,
  isText,
  itemsOf,
  keepsProgress,
  proseOf,
  type Description,
} from '../description/description.js';
import { refsIn } from '../description/words.js';
import { editorOf, isRecipe } from '../items.js';

const SAVING =
  'not-saving replace-save close damaged-save newer-save storage-failed changed-elsewhere';
const STEPPING = 'back forward step play pause paused move-of moves';
const PRESENTING = 'c-present c-exit c-full-screen';

const isOn = ({ attributes }: Description, name: string) =>
  attempt(() => readSwitch(name, attributes[name], true)) === true;

function useOf(item: Description, root: Description): Use {
  const mode = isBoard(item.tag) ? (item.attributes.mode ?? 'play') : '';
  return {
    mode,
    hasChoices: isRecipe(item) || Boolean(item.parts?.length),
    hasHints: isOn(item, 'hints'),
    hasTutorial: mode === 'play' && isOn(item, 'how-to-play'),
    isInLesson: root.items !== undefined,
  };
}

const puzzleSays = (item: Description, use: Use): MessageKeys => [
  'right wrong retry answer-here',
  use.hasChoices && 'choices',
  use.hasHints && 'hint next-hint',
  use.hasHints && use.hasChoices && 'hint-not hint-answer',
  isSwitchedOn(item, 'daily') && `d-* b-every-day model-answer ${SAVING}`,
  keepsProgress(item) && `new-puzzle model-answer ${SAVING}`,
];

const boardSays = (item: Description, { mode, hasHints, hasTutorial }: Use): MessageKeys => [
  'you computer a-cells-* a-arrow-*',
  mode !== 'diagram' && `${STEPPING} undo a-good a-brilliant a-mistake a-blunder`,
  mode === 'replay' &&
    'first last a-interesting a-doubtful a-variation a-instead a-main-line a-back-to a-back-to-text a-keys a-try*',
  mode === 'play' &&
    `redo new-game confirm-new-game erase-game cancel right wrong retry a-review a-moment a-flawless
    a-no-better a-better a-show-better a-skip a-next-moment a-end-review`,
  mode !== 'diagram' && hasHints && 'hint',
  hasTutorial && 'how-* done close',
  keepsProgress(item) && `too-large ${SAVING}`,
  isSwitchedOn(item, 'by-link') &&
    `first last a-invite a-send* a-share a-cop* a-link* a-no-secrets a-take-back a-back-to-game a-open-offered ${SAVING}`,
  isSwitchedOn(item, 'present') &&
    `${PRESENTING} c-team* c-is-team c-total-* c-play c-show-total c-check`,
];

const lessonSays = (set: Description): MessageKeys => [
  'set-* p-* forward cancel close done model-answer b-invite-lesson scorm-*',
  'c-practi* c-streak* c-next-question c-stop',
  `${PRESENTING} c-teacher c-report c-slide c-previous c-reveal c-hands* c-one-* c-may-think c-the-answer`,
  'c-worksheets c-version* c-with-* c-print c-preparing c-ready* c-in-every-version c-varying',
  keepsProgress(set) && SAVING,
  isSwitchedOn(set, 'hand-in') &&
    `c-who c-name* c-start c-private c-kept c-known c-its-me c-not-me c-renam* c-save-* c-working
    c-next-pupil c-hand-in c-code* c-qr c-how c-too-long c-unfinished c-cannot-hand-in c-cop*
    c-not-copied c-forget* c-type-name c-shorter-name c-someone-else nothing-to-hand-in`,
];

/** The names that an outside subject gives to the builder, which its readers never see. */
const FOR_AUTHORS = /^(kind|about|option|value|example|cause)-/;

/** An outside subject's own messages are those that its script names. */
function outsiderSays(source: string, ours: readonly string[]): string {
  return Object.keys(registry.languages.get('en') ?? {})
    .filter((key) => !ours.includes(key) && !FOR_AUTHORS.test(key))
    .filter((key) => new RegExp(`[{,]\\s*["']?${key.replace(/\W/g, '\\$&')}["']?:`).test(source))
    .join(' ');
}

function itemSays(item: Description, root: Description, ours: readonly string[]): MessageKeys {
  const { tag } = item;
  const hasRefs = proseOf(item).some((words) => refsIn(words).length > 0);
  const inProse = hasRefs && 'a-shows* a-start a-after a-go-to-board back forward close';
  if (isText(tag)) return [inProse];
  const [use, editor] = [useOf(item, root), editorOf(tag)];
  return [
    inProse,
    ...(isPuzzle(tag) ? puzzleSays(item, use) : isBoard(tag) ? boardSays(item, use) : []),
    ...(editor.says?.(item, use) ?? []),
    editor.script && outsiderSays(editor.script.source, ours),
    `invite-${tag}${['', 'play'].includes(use.mode) ? '' : `-${use.mode}`}`,
  ];
}

/** The keys of the messages that a piece's readers can meet. `ours` are all that we have for readers. */
export function keysUsedBy(root: Description, ours: readonly string[]): string[] {
  const lists = [
    ...itemsOf(root).flatMap((item) => itemSays(item, root, ours)),
    ...(root.items ? lessonSays(root) : []),
    'loading load-failed load-again',
  ];
  const patterns = new Set(lists.filter(Boolean).join(' ').trim().split(/\s+/));
  const english = registry.languages.get('en') ?? {};
  const matching = (pattern: string) =>
    pattern.endsWith('*') ? ours.filter((key) => key.startsWith(pattern.slice(0, -1))) : pattern;
  return [...new Set([...patterns].flatMap(matching))].filter((key) => key in english);
}
