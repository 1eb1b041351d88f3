import { html, nothing, type LitElement } from 'lit';
import { attempt, BoardletsError } from '../../core/errors.js';
import { Copier } from '../../kit/copier.js';
import { causeOf } from '../../kit/editor/editor.js';
import { focusOn } from '../../kit/focus-on.js';
import { icon, paragraph, text, toolbar } from '../../kit/views.js';
import { tile } from '../controls.js';
import { Derived } from '../derived.js';
import { isText, type Description } from '../description/description.js';
import { encodeLink } from '../description/link.js';
import { stemOf } from '../drafts/files.js';
import type { Shelf } from '../drafts/shelf.js';
import type { Desk } from '../editors/desk.js';
import { filesFrom, type Files } from '../exports/files.js';
import { examine, type Examined, type Findings, type Measures } from '../exports/findings.js';
import { explain, nameOfItem } from '../faults.js';
import { addressesOf, beside } from '../hosting.js';
import { PENCIL } from '../icons.js';
import { complaint, warning } from '../notice.js';
import { DESTINATIONS, type Destination } from './destinations.js';
import type { Choices } from './job.js';
import { published } from './published.js';

const FILES_SCRIPT = 'builder-files.min.js';

export interface PublishView extends Omit<Desk, 'showsNotation'> {
  /** The address of the builder's own script. */
  readonly home: string;
  readonly shelf: Shelf;
  /** Goes back to editing, at this item. */
  readonly mend: (index: number) => void;
  /** Given within another program's editor, which takes the work in place of any destination. */
  readonly deliver?: (link: string, measures: Measures) => void;
}

/** Asks where a draft will go, and gives the export for that place. */
export class Publisher {
  #destination?: Destination;
  #choices: Choices = { reserves: true, scheme: '' };
  #findings: Derived<Examined, Findings>;
  #copier: Copier;

  constructor(host: LitElement) {
    this.#findings = new Derived(host, examine);
    this.#copier = new Copier(host);
  }

  render(view: PublishView): unknown {
    const { draft, t, deliver } = view;
    const root = published(draft.root, draft, t.lang);
    const item = this.#destination === 'image' ? this.#picturedIn(view) : undefined;
    const isCurrent = this.#findings.follow({
      root,
      pictured: item ? published(item, draft, t.lang) : null,
    });
    const findings = isCurrent ? this.#findings.value : undefined;
    const isEmpty = draft.items.every(({ tag }) => isText(tag));
    const measures = isEmpty ? null : findings?.measures;
    const remarks = html`<div class="remarks" aria-busy=${!findings}>
      ${isEmpty ? complaint(t('b-nothing-to-publish')) : findings && this.#renderCheckups(findings, view)}
    </div>`;
    const steps =
      measures &&
      attempt(() =>
        deliver ? deliver(encodeLink(root), measures) : this.#stepsFor(root, measures, view),
      );
    const body =
      steps instanceof BoardletsError
        ? complaint(t('b-cannot-export', { cause: causeOf(steps, t) }))
        : steps;
    const waiting = findings ? nothing : paragraph(t('b-working'));
    if (deliver) return [remarks, waiting, body];
    const name = this.#destination && t(`b-to-${this.#destination}`);
    return html`<div class="bar">
        <h2 class="heading large" tabindex="-1">${text(t('b-where'))}</h2>
      </div>
      ${remarks}
      <div class="publishing">
        <div class="offers places">${this.#renderDestinations(view)}</div>
        ${
          name && measures !== null
            ? html`<section class="sheet route" aria-label=${name} aria-busy=${!findings}>
                <h2 tabindex="-1">${text(name)}</h2>
                ${waiting}${body}
              </section>`
            : nothing
        }
      </div>`;
  }

  #picturedIn({ draft }: PublishView) {
    const { items, state } = draft;
    const wanted = [this.#choices.pictured ?? -1, state.current, ...items.keys()];
    const index = wanted.find((each) => each in items && !isText(items[each].tag));
    return items[(this.#choices.pictured = index) ?? -1] as Description | undefined;
  }

  #renderDestinations({ host, t }: PublishView) {
    return (Object.keys(DESTINATIONS) as Destination[]).map((each) =>
      tile({
        picture: icon(DESTINATIONS[each].icon),
        name: t(`b-to-${each}`),
        about: t(`b-about-${each}`),
        pressed: each === this.#destination,
        action: () => {
          this.#destination = each;
          focusOn(host, '.route h2');
        },
      }),
    );
  }

  #renderCheckups({ checkups }: Findings, { draft, t, mend }: PublishView) {
    const { items, root } = draft;
    return checkups.map(({ fault, warnings }, index) => {
      const item = items.at(index) ?? root;
      const name = root.items && item !== root ? `${nameOfItem(item, index, t)}: ` : '';
      const said = (error: BoardletsError) => name + explain(error, item.tag, t);
      if (!fault) return warnings.map((each) => warning(said(each)));
      return html`<div class="notice complaint" data-say>
        ${paragraph(t('b-fix-first', { cause: said(fault) }))}
        ${toolbar({ label: t('b-mend'), icon: PENCIL, action: () => mend(index in items ? index : -1) })}
      </div>`;
    });
  }

  #stepsFor(
    root: Description,
    measures: Measures,
    { draft, shelf, home, t, changed, tell }: PublishView,
  ) {
    if (!this.#destination) return nothing;
    const withFiles = (use: (files: Files) => void) =>
      void filesFrom(beside(home, FILES_SCRIPT)).then((files) =>
        files ? use(files) : tell(t('b-no-files', { file: FILES_SCRIPT })),
      );
    // A browser opens a new tab only straight after a press, which leaves no time to wait for them.
    if (this.#destination === 'paper') void filesFrom(beside(home, FILES_SCRIPT));
    const job = {
      ...measures,
      root,
      addresses: addressesOf(draft.state, home),
      stem: stemOf(draft.state, t),
      hosts: shelf.hosts(),
      choices: this.#choices,
      copier: this.#copier,
      draft,
      home,
      t,
      changed,
      withFiles,
    };
    return html`<ol class="steps">
      ${DESTINATIONS[this.#destination].steps(job)}
    </ol>`;
  }
}
