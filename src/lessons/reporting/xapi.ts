import type { EventDetails, ScoreDetail } from '../../kit/events.js';
import type { PuzzleState } from '../../kit/puzzle/puzzle-widget.js';
import type { Tracked } from '../../kit/puzzle/scorecard.js';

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

type Source = Element & Partial<Tracked> & { state?: Partial<PuzzleState> | null };

const ADL = 'http://adlnet.gov/expapi';

function definitionOf(source: Source): Record<string, unknown> {
  if (source.localName === 'puzzle-set') return { type: `${ADL}/activities/assessment` };
  const lang = source.closest('[lang]')?.getAttribute('lang') || 'und';
  const prompt = source.querySelector('puzzle-prompt')?.textContent.replace(/\s+/g, ' ').trim();
  const choices = source.state?.choices ?? [];
  return {
    type: `${ADL}/activities/cmi.interaction`,
    ...(prompt && { description: { [lang]: prompt } }),
    interactionType: choices.length > 0 ? 'choice' : 'other',
    ...(choices.length > 0 && {
      choices: choices.map(({ label, move }) => ({ id: label, description: { und: move } })),
    }),
  };
}

/** A puzzle is known by its `id`, or else by its content, so that reordering changes nothing. */
const nameOf = (source: Source) =>
  encodeURIComponent(source.id || source.progress?.key || source.getAttribute('persist') || 'set');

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
    resultOf: (detail: EventDetails[Type]) => XapiStatement['result'],
  ) => {
    const listener = (event: Event) => {
      const source = event.composedPath()[0] as Source;
      const id = `${activityId.replace(/\/$/, '')}/${nameOf(source)}`;
      send({
        actor,
        verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
        object: { objectType: 'Activity', id, definition: definitionOf(source) },
        result: resultOf((event as CustomEvent<EventDetails[Type]>).detail),
        timestamp: new Date().toISOString(),
      });
    };
    root.addEventListener(type, listener, { signal: listening.signal });
  };
  const completion = ({ score, maxScore }: ScoreDetail) => ({
    completion: true,
    success: true,
    score: { raw: score, min: 0, max: maxScore, scaled: score / maxScore },
  });
  on('puzzle-answer', 'answered', ({ correct, choice, move }) => ({
    success: correct,
    response: choice ?? move,
  }));
  on('puzzle-complete', 'completed', completion);
  on('set-complete', 'completed', completion);
  return () => listening.abort();
}
