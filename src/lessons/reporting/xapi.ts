import type { EventDetails, ScoreDetail } from '../../kit/events.js';
import {
  activityIdOf,
  ADL,
  pageIdOf,
  puzzleDefinition,
  SEPARATOR,
  setDefinition,
  type Source,
} from './activities.js';
import { passMarkOf, percentageOf } from './pass-mark.js';
import { responseOf } from './responses.js';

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
  /** The set and the page that the activity is part of. */
  readonly context?: { contextActivities: Record<string, object[]> };
  readonly timestamp: string;
}

const MISCONCEPTION = 'urn:boardlets:misconception';

function completionOf(detail: ScoreDetail, { passMark }: Source): XapiStatement['result'] {
  const { score, maxScore } = detail;
  return {
    completion: true,
    // A written answer is neither right nor wrong.
    ...(maxScore > 0 && {
      success: percentageOf(detail) >= (passMarkOf(passMark) ?? 0),
      score: { raw: score, min: 0, max: maxScore, scaled: score / maxScore },
    }),
  };
}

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
  const page = { objectType: 'Activity', id: pageIdOf(activityId) } as const;
  const activityOf = (source: Source, define: typeof setDefinition) => ({
    ...page,
    id: activityIdOf(page.id, source),
    definition: define(source),
  });
  const contextOf = (source: Source): Record<string, object[]> => {
    const set = source.parentElement?.closest('puzzle-set');
    return set
      ? { parent: [activityOf(set, setDefinition)], grouping: [page] }
      : { parent: [page] };
  };
  const listening = new AbortController();
  const on = <Type extends keyof EventDetails>(
    type: Type,
    verb: string,
    resultOf: (detail: EventDetails[Type], source: Source) => XapiStatement['result'],
  ) => {
    const listener = (event: Event) => {
      const source = event.composedPath()[0] as Source;
      send({
        actor,
        verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
        object: activityOf(source, type === 'set-complete' ? setDefinition : puzzleDefinition),
        result: resultOf((event as CustomEvent<EventDetails[Type]>).detail, source),
        context: { contextActivities: contextOf(source) },
        timestamp: new Date().toISOString(),
      });
    };
    root.addEventListener(type, listener, { signal: listening.signal });
  };
  on('puzzle-answer', 'answered', ({ correct, choice, move, misconception }, source) => {
    const question = source.progress?.question;
    const response = choice ?? (question ? responseOf(question, move, SEPARATOR) : move);
    if (question?.answerType === 'text') return { response };
    return {
      success: correct,
      response,
      ...(misconception && { extensions: { [MISCONCEPTION]: misconception } }),
    };
  });
  on('puzzle-complete', 'completed', completionOf);
  on('set-complete', 'completed', completionOf);
  return () => listening.abort();
}
