import { html, nothing } from 'lit';
import { freshSeed } from '../../core/random.js';
import { range } from '../../core/range.js';
import { teachingAids, type Exercise } from '../../kit/classroom/aids.js';
import { FORWARD } from '../../kit/board/icons.js';
import { focusOn } from '../../kit/focus-on.js';
import { RETRY, TICK } from '../../kit/icons.js';
import type { SetProgress } from '../../kit/keeping/set-progress.js';
import { button, icon, text, toolbar } from '../../kit/views.js';
import type { Widget } from '../../kit/widget.js';
import { misconceptionsOf } from '../class/marks.js';
import { attemptsAt } from '../hand-in/work.js';
import type { Entry } from '../set/entries.js';
import { Drill, GOAL } from './drill.js';

/** Gives a new question on one misconception. */
type Topic = (seed: string) => Exercise;

function topicsIn(entries: readonly Entry[]): Topic[] {
  const held = misconceptionsOf(entries.map((entry) => ({ attempts: attemptsAt(entry) })));
  return [...held].flatMap(([rule, [{ question }]]) => {
    const { element, progress } = entries[question];
    const aid = teachingAids.get(element.localName);
    const practise = aid?.practise?.bind(aid);
    return progress && practise ? (seed: string) => practise(progress.question, rule, seed) : [];
  });
}

/** Practise my mistakes, under a set's results. */
export class PracticePanel {
  #host: Widget;
  #run?: { drill: Drill<Topic>; puzzle: HTMLElement; seed?: string };
  #awaited = new Set<string>();

  constructor(host: Widget) {
    this.#host = host;
  }

  /** Undefined if there is nothing to practise. */
  render(entries: readonly Entry[], progress: SetProgress | null): unknown {
    // Another pupil, or the same one starting again, has another seed.
    if (this.#run?.seed !== progress?.seed) this.#run = undefined;
    if (this.#run) return this.#renderRun(this.#run.drill, this.#run.puzzle);
    const topics = topicsIn(entries).filter((topic) => this.#canShow(topic('').tag));
    if (topics.length === 0) return undefined;
    const label = this.#host.localizer.translate('c-practise');
    const action = () => this.#ask(new Drill(topics), progress?.seed);
    return html`<span class="practise">${button({ label, icon: RETRY, action })}</span>`;
  }

  #renderRun(drill: Drill<Topic>, puzzle: HTMLElement): unknown {
    const t = this.#host.localizer.translate;
    const { streak, verdict, isDone } = drill;
    const news = isDone ? 'c-practised' : verdict === false ? 'c-streak-lost' : 'c-streak';
    const next = () => {
      drill.next();
      this.#ask(drill, this.#run?.seed);
    };
    const stop = () => {
      this.#run = undefined;
      focusOn(this.#host, '.practise button');
    };
    const bead = (index: number) =>
      html`<i class=${index < streak ? 'won' : ''}>${index < streak ? icon(TICK) : nothing}</i>`;
    return html`<div
      class="booth"
      part="practice"
      role="group"
      aria-label=${t('c-practice')}
      tabindex="-1"
    >
      <div class="streak" aria-hidden="true">
        <p class="headline">${text(t('c-practice'))}</p>
        ${range(GOAL).map(bead)}
      </div>
      <div class="exercise">${puzzle}</div>
      <p class=${isDone ? 'notice right headline' : 'caption'} data-say>
        ${text(t(news, { streak, goal: GOAL }))}
      </p>
      ${toolbar(
        verdict !== undefined && {
          label: t(isDone ? 'c-practise-more' : 'c-next-question'),
          icon: FORWARD,
          primary: verdict && !isDone,
          action: next,
        },
        { label: t(isDone ? 'done' : 'c-stop'), primary: isDone, apart: true, action: stop },
      )}
    </div>`;
  }

  #ask(drill: Drill<Topic>, seed?: string): void {
    const { tag, attributes } = drill.topic(freshSeed());
    const puzzle = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...attributes, hints: 'off' }))
      puzzle.setAttribute(name, value);
    // Practice is no part of the lesson, so the page and its reports do not hear of it.
    puzzle.addEventListener('puzzle-complete', (event) => event.stopPropagation());
    puzzle.addEventListener('puzzle-answer', (event) => {
      event.stopPropagation();
      drill.answer(event.detail.correct);
      this.#host.requestUpdate();
    });
    this.#run = { drill, puzzle, seed };
    focusOn(this.#host, '[part=practice]');
  }

  /** The loader fetches any tag that it sees on the page, if only for a moment. */
  #canShow(tag: string): boolean {
    if (customElements.get(tag)) return true;
    if (!this.#awaited.has(tag)) {
      this.#awaited.add(tag);
      document.head.appendChild(document.createElement(tag)).remove();
      void customElements.whenDefined(tag).then(() => this.#host.requestUpdate());
    }
    return false;
  }
}
