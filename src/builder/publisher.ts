import { html, nothing, type LitElement } from 'lit';
import { attempt, BoardletsError } from '../core/errors.js';
import type { ErrorDetail } from '../kit/events.js';
import { checkbox, textField } from '../kit/forms.js';
import { causeOf } from '../kit/editor/editor.js';
import { switcher } from '../kit/editor/switcher.js';
import type { Translate } from '../kit/language/localizer.js';
import { announcement, paragraph, text, toolbar } from '../kit/views.js';
import { isPuzzle, isText, isWidget, type Description } from './description/description.js';
import { oneLine } from './description/dom.js';
import type { Draft } from './draft.js';
import { addressOf, pictureOf, pngOf, type Picture } from './exports/image.js';
import { scormPackage, standalonePage } from './exports/page.js';
import { iframeOf, linkTo, snippetOf } from './exports/snippet.js';
import { measureRoom, onStage, type Room } from './exports/stage.js';
import { ownScriptsOf } from './items.js';

const FORMATS = ['snippet', 'link', 'iframe', 'image', 'page', 'scorm'] as const;
const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
const DOWNLOAD = 'M12 4v11m-5-4 5 5 5-5M5 20h14';
/** Drawing the widget at many widths takes a moment, so it waits for a pause in typing. */
const SETTLE_MS = 400;

/** What the real widget showed about one state of the draft. */
interface Findings {
  readonly key: string;
  readonly fault: string | null;
  readonly room: Room;
  readonly picture: Picture | null;
}

function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Beside this page if it is on the web, and otherwise beside the author's own page. */
const defaultScript = () =>
  location.protocol.startsWith('http')
    ? new URL('boardlets.min.js', location.href).href
    : 'boardlets.min.js';

/** An author may give only the folder, or leave out `https://`. */
function scriptAt(typed: string): string {
  if (!typed) return defaultScript();
  const address = /^[\w-]+(\.[\w-]+)+\//.test(typed) ? `https://${typed}` : typed;
  return /\.js$|\?/.test(address) ? address : address.replace(/\/?$/, '/boardlets.min.js');
}

/** Turns the draft into each of its published forms. */
export class Publisher {
  #host: LitElement;
  #format: (typeof FORMATS)[number] = 'snippet';
  #reserves = true;
  #findings: Findings | null = null;
  #wantedKey = '';
  #timer?: ReturnType<typeof setTimeout>;
  #copied: string | null = null;

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(draft: Draft, lang: string, t: Translate, changed: (topic: string) => void): unknown {
    // A link or a file has no page around it to take a language from.
    const withLang = (of: Description) => ({
      ...of,
      attributes: { ...of.attributes, lang: of.attributes.lang ?? draft.set?.lang ?? lang },
    });
    const root = withLang(draft.root);
    const pictured =
      this.#format === 'image' && !isText(draft.item.tag) ? withLang(draft.item) : null;
    const findings = this.#examine(root, pictured);
    const choose = (format: (typeof FORMATS)[number]) => (this.#format = format);
    const setScript = (script: string) => {
      draft.script = script;
      changed('script');
    };
    const script = scriptAt(draft.script.trim());
    const isHosted = ['snippet', 'link', 'iframe'].includes(this.#format);
    const files = ownScriptsOf(root)
      .map(({ file }) => file)
      .join(', ');
    let body: unknown = html`<p class="output">${text(t('b-working'))}</p>`;
    if (findings?.fault)
      body = html`<p class="notice complaint">
        ${text(t('b-fix-first', { cause: findings.fault }))}
      </p>`;
    else if (findings) body = attempt(() => this.#renderFormat(root, script, findings, t));
    if (body instanceof BoardletsError)
      body = html`<p class="notice complaint">${text(causeOf(body, t))}</p>`;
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

  #renderFormat(
    root: Description,
    script: string,
    { room, picture }: Findings,
    t: Translate,
  ): unknown {
    const title = oneLine(
      (root.items ?? [root]).find(({ prompt }) => prompt?.trim())?.prompt ?? 'Boardlets',
    );
    const save = (label: string, name: string, content: () => Blob | Promise<Blob>) => ({
      label,
      icon: DOWNLOAD,
      primary: true,
      action: () => void Promise.resolve(content()).then((blob) => download(name, blob)),
    });
    switch (this.#format) {
      case 'snippet':
        return html`${checkbox(text(t('b-reserve')), this.#reserves, () => (this.#reserves = !this.#reserves))}
        ${this.#renderText(t('b-format-snippet'), snippetOf(root, script, this.#reserves ? room : null), t)}`;
      case 'link': {
        const link = new URL(linkTo(root, script), location.href).href;
        const warning = link.startsWith('http')
          ? nothing
          : html`<p class="notice complaint">${text(t('b-local-link'))}</p>`;
        return html`${warning}${this.#renderText(t('b-format-link'), link, t)}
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

  /** The findings for this draft, or null while they are being made. */
  #examine(root: Description, pictured: Description | null): Findings | null {
    const key = JSON.stringify([root, pictured]);
    if (key !== this.#wantedKey) {
      this.#wantedKey = key;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.#stage(key, root, pictured), SETTLE_MS);
    }
    return this.#findings?.key === key ? this.#findings : null;
  }

  async #stage(key: string, root: Description, pictured: Description | null): Promise<void> {
    const { fault, room } = await onStage(root, (widget, stage) => {
      const faults = [widget, ...widget.children].map((each, index) => {
        const error = isWidget(each.localName)
          ? (each as Element & { error: ErrorDetail | null }).error
          : null;
        return error && (index > 0 ? `${index}. ${error.message}` : error.message);
      });
      return { fault: faults.find(Boolean) ?? null, room: measureRoom(widget, stage) };
    });
    const picture = pictured && !fault ? await pictureOf(pictured) : null;
    if (key === this.#wantedKey) this.#findings = { key, fault, room, picture };
    this.#host.requestUpdate();
  }
}
