// Makes a printed set a worksheet that explains itself, and its key a whole one.
import { css } from 'lit';
import { paperAids } from '../../kit/classroom/aids.js';
import '../../kit/classroom/en.js';
import { extras } from '../../kit/extras.js';
import type { Translate } from '../../kit/language/translator.js';
import { addStyles } from '../../kit/late-styles.js';
import { choicesOf } from '../../kit/puzzle/question.js';
import { isWidget } from '../classroom/widgets.js';
import { keyTo as plainKeyTo, moveInWords } from '../set/answers.js';
import { totalsOf, type Entry } from '../set/entries.js';
import type { Paper } from '../set/paper.js';
import { titleOf } from '../set/title.js';

const styles = css`
  .legend {
    font-size: 10px;
    line-height: 1.3;
  }
  .key .frame {
    gap: 0.4em;
    font-size: 13px;
    break-inside: auto;
  }
  @media print {
    .numbered > small {
      display: block;
      padding-top: 0.2em;
      font-size: 11px;
      line-height: 1.25;
    }
    .step.bare {
      margin-top: 12px;
    }
    .bare ::slotted(*) {
      margin-block: 0.3em !important;
    }
  }
`;

const TASKS = { several: 'p-tick', number: 'p-number', text: 'p-words' } as const;

function taskOf({ element, progress }: Entry, t: Translate): string[] {
  const question = progress?.question;
  if (!question) return [];
  if (question.answerType) return [t(TASKS[question.answerType])];
  if (question.choices.length > 0) return [t('p-circle')];
  return [paperAids.get(element.localName)?.task?.(question, t) ?? t('p-answer')];
}

function findKey(entry: Entry, t: Translate): string {
  const question = entry.progress?.question;
  const aid = paperAids.get(entry.element.localName);
  if (!question || question.answerType) return plainKeyTo(entry, t);
  const right = choicesOf(question).filter(({ correct }) => correct);
  if (right.length === 0) return aid?.key?.(question, t) ?? plainKeyTo(entry, t);
  const describe = (move: string) =>
    aid?.describe?.(question, move, t) ?? moveInWords(entry, move, t);
  return right.map(({ label, move }) => `${label} – ${describe(move)}`).join(t('p-or'));
}

/** The teacher's copy draws its key after every answer, and a key may try thousands of moves. */
const keys = new WeakMap<object, [language: string, key: string]>();

const styled = new WeakSet<Element>();

function style(widget: Element, sheet?: typeof styles): void {
  if (!sheet || !isWidget(widget) || styled.has(widget)) return;
  styled.add(widget);
  addStyles(widget, sheet);
}

export const paper: Paper = {
  legend(set, entries) {
    style(set, styles);
    const lines = entries.flatMap(({ element, progress }) => {
      const aid = paperAids.get(element.localName);
      if (!progress || !aid) return [];
      style(element, aid.styles);
      return aid.legend?.(progress.question, set.localizer.translate) ?? [];
    });
    return [...new Set(lines)];
  },
  task: (entries, t) => ['.', ...new Set(entries.flatMap((entry) => taskOf(entry, t)))].join(' '),
  summary(set, entries, t) {
    const { count, maxScore: points } = totalsOf(entries);
    return t('p-summary', { title: titleOf(set) || t('p-untitled'), count, points });
  },
  keyTo(entry, t) {
    const question = entry.progress?.question ?? entry;
    // One message stands for the language, which may change or arrive after the key is first made.
    const [language, known] = keys.get(question) ?? [];
    const key = known !== undefined && language === t('p-or') ? known : findKey(entry, t);
    keys.set(question, [t('p-or'), key]);
    return key;
  },
};

extras.paper ??= paper;
