import type { Choice } from '../../core/choices.js';
import type { EventDetails, ScoreDetail } from '../../kit/events.js';
import type { KeptPuzzle } from '../../kit/puzzle/keeper.js';

export interface XapiOptions {
  /** The learner, as an xAPI agent. */
  readonly actor: object;
  /** An IRI for the page. Each puzzle's own is made from it. */
  readonly activityId: string;
}

export interface XapiStatement {
  readonly actor: object;
  readonly verb: { id: string; display: Record<string, string> };
  readonly object: { objectType: 'Activity'; id: string; definition: Record<string, unknown> };
  readonly result: Record<string, unknown>;
  readonly timestamp: string;
}

const ADL = 'http://adlnet.gov/expapi';

const wordsOf = (element: Element | null) => element?.textContent.replace(/\s+/g, ' ').trim();

function definitionOf(source: KeptPuzzle): Record<string, unknown> {
  if (source.localName === 'puzzle-set') return { type: `${ADL}/activities/assessment` };
  const lang = source.closest('[lang]')?.getAttribute('lang') || 'und';
  const prompt = wordsOf(source.querySelector('puzzle-prompt'));
  const { choices = [], answerType } = source.progress?.question ?? {};
  const written = [...source.querySelectorAll('puzzle-choice')];
  const describe = ({ label, move }: Choice, index: number) => {
    const element = written.at(index);
    // A choice without a move has its own words as the answer.
    const description =
      element?.hasAttribute('move') === false ? { [lang]: wordsOf(element) } : { und: move };
    return { id: label, description };
  };
  const typed =
    answerType === 'number' ? 'numeric' : answerType === 'text' ? 'long-fill-in' : 'other';
  return {
    type: `${ADL}/activities/cmi.interaction`,
    ...(prompt && { description: { [lang]: prompt } }),
    interactionType: choices.length > 0 ? 'choice' : typed,
    ...(choices.length > 0 && { choices: choices.map(describe) }),
  };
}

/** A puzzle is known by its `id`, or else by its content, so that reordering changes nothing. */
const nameOf = (source: KeptPuzzle) =>
  encodeURIComponent(source.id || source.progressKey || source.getAttribute('persist') || 'set');

/**
 * Turns the puzzle events within `root` into xAPI statements, and hands each to `send`.
 * It makes no request itself. Returns a function that stops it.
 */
export function reportToXapi(
  root: EventTarget,
  { actor, activityId }: XapiOptions,
  send: (statement: XapiStatement) => void,
): () => void {
  if (!/^[a-z][\w+.-]*:\S+$/i.test(activityId)) {
    throw new TypeError('activityId must be an absolute IRI, such as the address of the page');
  }
  const listening = new AbortController();
  const on = <Type extends keyof EventDetails>(
    type: Type,
    verb: string,
    resultOf: (detail: EventDetails[Type], source: KeptPuzzle) => XapiStatement['result'],
  ) => {
    const listener = (event: Event) => {
      const source = event.composedPath()[0] as KeptPuzzle;
      const id = `${activityId.replace(/\/$/, '')}/${nameOf(source)}`;
      send({
        actor,
        verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
        object: { objectType: 'Activity', id, definition: definitionOf(source) },
        result: resultOf((event as CustomEvent<EventDetails[Type]>).detail, source),
        timestamp: new Date().toISOString(),
      });
    };
    root.addEventListener(type, listener, { signal: listening.signal });
  };
  const completion = ({ score, maxScore }: ScoreDetail) => ({
    completion: true,
    // A written answer is neither right nor wrong.
    ...(maxScore > 0 && {
      success: true,
      score: { raw: score, min: 0, max: maxScore, scaled: score / maxScore },
    }),
  });
  on('puzzle-answer', 'answered', ({ correct, choice, move }, source) => {
    const answerType = source.progress?.question.answerType;
    const response = answerType === 'several' ? move.replaceAll(' ', '[,]') : (choice ?? move);
    return answerType === 'text' ? { response } : { success: correct, response };
  });
  on('puzzle-complete', 'completed', completion);
  on('set-complete', 'completed', completion);
  return () => listening.abort();
}
