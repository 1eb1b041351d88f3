import { html, nothing, type LitElement } from 'lit';
import { attempt, BoardletsError } from '../core/errors.js';
import { checkbox, textField } from '../kit/forms.js';
import { causeOf } from '../kit/editor/editor.js';
import { switcher } from '../kit/editor/switcher.js';
import type { Translate } from '../kit/language/localizer.js';
import { announcement, paragraph, text, toolbar } from '../kit/views.js';
import { Derived } from './derived.js';
import { isPuzzle, isText, titleOf, type Description } from './description/description.js';
import type { Draft } from './draft.js';
import { examine, type Examined, type Findings, type Measures } from './exports/findings.js';
import { addressOf, pngOf } from './exports/image.js';
import { scormPackage, standalonePage } from './exports/page.js';
import { iframeOf, linkTo, snippetOf } from './exports/snippet.js';
import { listOf } from './faults.js';
import { reachOf, scriptAt } from './hosting.js';
import { ownScriptsOf } from './items.js';
import { complaint, warning } from './notice.js';

const FORMATS = ['snippet', 'link', 'iframe', 'image', 'page', 'scorm'] as const;
const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
const DOWNLOAD = 'M12 4v11m-5-4 5 5 5-5M5 20h14';

function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A board keeps the words that it had as another kind, in case it is changed back, but shows none. */
const withoutUnshown = (of: Description): Description => ({
  ...of,
  prompt: isPuzzle(of.tag) || isText(of.tag) ? of.prompt : undefined,
  items: of.items?.map(withoutUnshown),
});

/** Turns the draft into each of its published forms. */
export class Publisher {
  #host: LitElement;
  #format: (typeof FORMATS)[number] = 'snippet';
  #reserves = true;
  #findings: Derived<Examined, Findings>;
  #copied: string | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    this.#findings = new Derived(host, examine);
  }

  render(draft: Draft, lang: string, t: Translate, changed: (topic: string) => void): unknown {
    // A link or a file has no page around it to take a language from.
    const withLang = (of: Description) => ({
      ...withoutUnshown(of),
      attributes: { ...of.attributes, lang: of.attributes.lang ?? draft.set?.lang ?? lang },
    });
    const root = withLang(draft.root);
    const pictured = this.#format === 'image' ? withLang(draft.item) : null;
    const findings = this.#findings.follow({ root, pictured }) ? this.#findings.value : undefined;
    const choose = (format: (typeof FORMATS)[number]) => (this.#format = format);
    const setScript = (script: string) => {
      draft.script = script;
      changed('script');
    };
    const script = scriptAt(draft.script.trim(), location.href);
    const isHosted = ['snippet', 'link', 'iframe'].includes(this.#format);
    const files = ownScriptsOf(root)
      .map(({ file }) => file)
      .join(', ');
    const body = findings
      ? this.#renderFindings(root, script, isHosted, findings, t)
      : html`<p class="output">${text(t('b-working'))}</p>`;
    return html`${switcher(
        t('b-publish'),
        this.#format,
        FORMATS.map((format) => [format, t(`b-format-${format}`)] as const),
        choose,
      )}
      ${paragraph(t(`b-about-${this.#format}`))}
      ${
        isHosted
          ? html`${textField(t('b-script'), draft.script, setScript)}
              <p class="caption">
                ${text(t(/^https?:/.test(script) ? 'b-script-is' : 'b-script-advice', { script }))}
                ${files ? text(t('b-own-script', { files })) : nothing}
              </p>`
          : nothing
      }
      <div class="panel" aria-busy=${!findings}>${body}</div>`;
  }

  #renderFindings(
    root: Description,
    script: string,
    isHosted: boolean,
    { checkups, measures }: Findings,
    t: Translate,
  ): unknown {
    if (!measures)
      return listOf('fault', checkups, t).map((cause) => complaint(t('b-fix-first', { cause })));
    const reach = isHosted ? reachOf(script, location.href) : 'web';
    if (!reach) return complaint(t('b-bad-address'));
    const output = attempt(() => this.#renderFormat(root, script, measures, t));
    if (output instanceof BoardletsError)
      return complaint(t('b-cannot-export', { cause: causeOf(output, t) }));
    // A snippet's or a frame's relative address starts from the author's own page.
    const isLimited = reach !== 'web' && (this.#format === 'link' || script.includes('//'));
    const isForgetful = root.items && root.attributes.persist === undefined;
    return [
      isLimited ? complaint(t(reach === 'computer' ? 'b-local-link' : 'b-private-link')) : nothing,
      listOf('warnings', checkups, t).map((cause) => warning(`${cause}.`)),
      isForgetful && ['snippet', 'page'].includes(this.#format) ? warning(t('b-forgets')) : nothing,
      output,
    ];
  }

  #renderFormat(
    root: Description,
    script: string,
    { room, fallbacks, picture }: Measures,
    t: Translate,
  ): unknown {
    const title = titleOf(root);
    const save = (label: string, name: string, content: () => Blob | Promise<Blob>) => ({
      label,
      icon: DOWNLOAD,
      primary: true,
      action: () => void Promise.resolve(content()).then((blob) => download(name, blob)),
    });
    switch (this.#format) {
      case 'snippet':
        return html`${checkbox(text(t('b-reserve')), this.#reserves, () => (this.#reserves = !this.#reserves))}
        ${this.#renderText(t('b-format-snippet'), snippetOf(root, script, this.#reserves ? room : null, fallbacks), t)}`;
      case 'link': {
        const link = new URL(linkTo(root, script), location.href).href;
        return html`${this.#renderText(t('b-format-link'), link, t)}
          <a href=${link} target="_blank" rel="noopener">${text(t('b-try-link'))}</a>`;
      }
      case 'iframe':
        return this.#renderText(t('b-format-iframe'), iframeOf(root, script, room, title), t);
      case 'image':
        if (!picture) return paragraph(t('b-no-picture'));
        return html`<img class="picture" src=${addressOf(picture)} alt=${picture.alt} /> ${toolbar(
            save('PNG', 'boardlet.png', () => pngOf(picture)),
            save('SVG', 'boardlet.svg', () => new Blob([picture.svg], { type: 'image/svg+xml' })),
          )}
          ${this.#renderText(t('b-alt'), picture.alt, t)}`;
      case 'page':
        return toolbar(
          save(
            t('b-download-page'),
            'boardlet.html',
            () => new Blob([standalonePage(root, title)], { type: 'text/html' }),
          ),
        );
      case 'scorm':
        if (!(root.items ?? [root]).some(({ tag }) => isPuzzle(tag)))
          return paragraph(t('b-no-puzzles'));
        return toolbar(
          save(
            t('b-download-scorm'),
            'boardlets-scorm.zip',
            () => new Blob([scormPackage(root, title)], { type: 'application/zip' }),
          ),
        );
    }
  }

  #renderText(label: string, content: string, t: Translate) {
    const isCopied = this.#copied === content;
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(content);
        this.#copied = content;
      } catch {
        // Where the clipboard is closed to us, leave the text ready for the author's own keys.
        this.#host.renderRoot.querySelector<HTMLTextAreaElement>('.output')?.select();
      }
      this.#host.requestUpdate();
    };
    return html`<label class="field">
        <span>${text(label)}</span>
        <textarea class="output" readonly .value=${content}></textarea>
      </label>
      ${toolbar({ label: t(isCopied ? 'b-copied' : 'b-copy'), icon: COPY, primary: true, action: () => void copy() })}
      ${announcement(isCopied ? t('b-copied') : '')}`;
  }
}
