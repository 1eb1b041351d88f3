import { html, nothing, type LitElement } from 'lit';
import { plainText, type Words } from '../../kit/editor/words.js';
import { focusOn } from '../../kit/focus-on.js';
import { textField } from '../../kit/forms.js';
import { NEW } from '../../kit/board/icons.js';
import { text, toolbar } from '../../kit/views.js';
import { isBoard, isPuzzle, isText, MOST_ITEMS } from '../description/description.js';
import { explain } from '../faults.js';
import { renderTemplate, partTemplates, type Template } from '../home/templates.js';
import { canGenerate, editorOf } from '../items.js';
import { kindOf, nameOf } from '../language.js';
import { ProseField } from '../prose/field.js';
import { Wording } from '../wording/wording.js';
import { Arrangers } from './arrangers.js';
import { caption, section, type Desk } from './desk.js';
import { GameEditor } from './game-editor.js';
import { addItem, renderLesson, renderPartBar, renderTextKind } from './lesson.js';
import { isOption, renderNotation, renderOptions } from './options.js';
import { Outline } from './outline.js';
import { placesIn } from './places.js';
import { Preview } from './preview.js';
import { PuzzleEditor } from './puzzle-editor.js';

const focusOnWork = (host: Desk['host'], selector = '.heading') =>
  focusOn(host, `.work ${selector}`, '.work .bar');

/** Where a draft is edited: a lesson's outline, the part in hand, and the reader's view of it. */
export class Workbench {
  #arrangers = new Arrangers();
  #puzzle: PuzzleEditor;
  #game = new GameEditor(this.#arrangers);
  #outline: Outline;
  #preview: Preview;
  #prose: ProseField;
  #wording = new Wording();
  #showsNotation = false;
  #isAdding = false;
  #seeksFault = false;
  /** Which item of which draft is in hand. Undo makes new objects, and must not count as another. */
  #inHand: unknown[] = [];

  constructor(host: LitElement) {
    this.#puzzle = new PuzzleEditor(host, this.#arrangers);
    this.#outline = new Outline(host);
    this.#preview = new Preview(host);
    this.#prose = new ProseField(host);
  }

  render(given: Omit<Desk, 'showsNotation'>): unknown {
    const desk = { ...given, showsNotation: this.#showsNotation };
    const { draft, item, host } = desk;
    const inHand = [draft, draft.state.current, item.tag];
    if (inHand.some((each, index) => each !== this.#inHand[index])) {
      [this.#inHand, this.#isAdding] = [inHand, false];
      this.#preview.fault = null;
      this.#puzzle.begin();
      this.#wording.reset();
      if (isBoard(item.tag)) this.#game.begin(item);
    }
    const go = (index: number) => {
      this.#isAdding = false;
      draft.select(index);
      focusOnWork(host);
    };
    const isLesson = draft.root.items !== undefined;
    const shown = isBoard(item.tag) ? this.#game.previewOf(item) : item;
    const preview = this.#preview.render(shown, desk);
    const work = this.#isAdding ? this.#renderAdding(desk) : this.#renderItem(desk);
    return html`<div class="workbench ${isLesson ? 'lesson' : ''}">
      ${isLesson ? this.#outline.render(desk, go, () => this.#add(desk)) : nothing}
      <div class="work">${work}</div>
      ${preview}
    </div>`;
  }

  /** Goes to what is wrong with the item in hand, as soon as that is drawn. */
  seekFault(): void {
    this.#seeksFault = true;
  }

  /** It stands beside the options, or beside the rest, whichever it is about. */
  #renderFault({ item, host, t }: Desk, amongOptions: boolean): unknown {
    const { fault } = this.#preview;
    if (!fault || isOption(item, fault.path[0]) !== amongOptions) return nothing;
    if (this.#seeksFault) focusOn(host, '.mend');
    this.#seeksFault = false;
    return html`<p class="notice complaint mend" tabindex="-1">
      ${text(explain(fault, item.tag, t))}
    </p>`;
  }

  #add({ host }: Desk): void {
    this.#isAdding = true;
    focusOnWork(host);
  }

  #renderAdding({ draft, host, t, changed }: Desk): unknown {
    const close = () => {
      this.#isAdding = false;
      focusOnWork(host);
    };
    const add = ({ make }: Template) => {
      addItem(draft, make());
      changed();
      close();
      if (isText(draft.item.tag)) focusOnWork(host, ':is(.writing, input)');
    };
    return html`<div class="bar">
        <h2 class="heading" tabindex="-1">${text(t('b-add-what'))}</h2>
        ${toolbar({ label: t('cancel'), action: close })}
      </div>
      <div class="offers">${partTemplates(t).map((each) => renderTemplate(each, add))}</div>`;
  }

  #renderItem(desk: Desk): unknown {
    const { draft, item, t } = desk;
    const isLesson = draft.root.items !== undefined;
    const add = {
      label: t(isLesson ? 'b-add-next' : 'b-make-lesson'),
      icon: NEW,
      action: () => this.#add(desk),
    };
    if (item.items)
      return [
        renderLesson(desk, this.#renderFault(desk, true)),
        this.#wording.render(desk),
        toolbar(item.items.length === 0 && { ...add, label: t('b-add-first'), primary: true }),
      ];
    const toggle = () => (this.#showsNotation = !this.#showsNotation);
    return [
      isLesson
        ? renderPartBar(desk)
        : html`<div class="bar">
            <h2 class="heading" tabindex="-1">${text(kindOf(item, t))}</h2>
          </div>`,
      this.#renderWords(desk),
      this.#renderBody(desk),
      this.#renderFault(desk, false),
      isText(item.tag)
        ? nothing
        : section(t('b-options'), [
            renderOptions(desk),
            this.#renderFault(desk, true),
            renderNotation(desk, toggle),
          ]),
      isLesson ? nothing : this.#wording.render(desk),
      toolbar(draft.items.length < MOST_ITEMS && add),
    ];
  }

  #renderWords(desk: Desk): unknown {
    const { draft, item, t, changed } = desk;
    const { tag } = item;
    if (!isText(tag) && !isPuzzle(tag)) return nothing;
    const change = (words: Words) => {
      item.prompt = words || undefined;
      changed(item);
    };
    const view = {
      label: t(isText(tag) ? 'b-text' : 'b-question'),
      placeholder: canGenerate(tag) ? t('b-usual-question') : undefined,
      words: item.prompt,
      owner: item,
      change,
      places: placesIn(item, draft.items, t),
    };
    return html`<div class="sheet ${tag === 'p' ? 'roomy' : ''}">
      ${tag === 'h2' ? textField(t('kind-h2'), plainText(item.prompt), change) : this.#prose.render(view, desk)}
      ${isText(tag) ? renderTextKind(desk) : nothing}
      ${canGenerate(tag) && item.prompt ? caption(t('b-own-question')) : nothing}
    </div>`;
  }

  #renderBody(desk: Desk): unknown {
    const { tag } = desk.item;
    if (isPuzzle(tag)) return this.#puzzle.render(desk);
    if (isBoard(tag)) return this.#game.render(desk);
    return editorOf(tag).arranger
      ? section(nameOf('option', 'position', desk.t, tag), this.#arrangers.render(desk))
      : nothing;
  }
}
