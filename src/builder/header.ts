import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { select, valueOf } from '../kit/forms.js';
import { BACK, REDO, UNDO } from '../kit/board/icons.js';
import { TICK } from '../kit/icons.js';
import { languagesWith, nameOfLanguage } from '../kit/language/about.js';
import type { Translate } from '../kit/language/translator.js';
import { button, text } from '../kit/views.js';
import { iconButton } from './controls.js';
import type { Draft } from './drafts/draft.js';
import { nameOfDraft, saveDraft } from './drafts/files.js';
import { isWithinEditor } from './embed/editor-protocol.js';
import { DOWNLOAD, FOLDER, SEND } from './icons.js';
import type { Navigation } from './navigation.js';

export interface HeaderView {
  readonly t: Translate;
  readonly navigation: Navigation;
  readonly changed: (topic: string) => void;
  /** Follows Undo and Redo. */
  readonly travelled: () => void;
}

function setLanguage(lang: string): void {
  document.documentElement.lang = lang;
  const address = new URL(location.href);
  address.searchParams.set('lang', lang);
  history.replaceState(null, '', address);
}

function renderTools(draft: Draft, { t, travelled }: HeaderView) {
  const travel = (way: 'undo' | 'redo', icon: string, enabled: boolean) => {
    const action = () => {
      draft[way]();
      travelled();
    };
    return iconButton({ label: t(way), icon, enabled, action });
  };
  return [
    travel('undo', UNDO, draft.canUndo),
    travel('redo', REDO, draft.canRedo),
    iconButton({
      label: t('b-save-file'),
      icon: DOWNLOAD,
      once: true,
      action: () => saveDraft(draft.state, t),
    }),
  ];
}

export function renderHeader(view: HeaderView): unknown {
  const { t, navigation, changed } = view;
  const { draft, isPublishing } = navigation;
  const languages = languagesWith('b-title').map((tag) => [tag, nameOfLanguage(tag)] as const);
  if (!draft)
    return html`<header class="top">
      <h1 class=${isWithinEditor() ? 'unseen' : nothing}>${text(t('b-title'))}</h1>
      ${select(t('option-lang'), t.lang, languages, setLanguage)}
    </header>`;
  const rename = (event: Event) => {
    draft.state.name = valueOf(event);
    changed('name');
  };
  const onward = isWithinEditor()
    ? { label: t('b-insert'), icon: TICK }
    : { label: t('b-publish'), icon: SEND };
  return html`<header class="top working">
    <h1 class="unseen">${text(t('b-title'))}</h1>
    ${button({ label: t('b-home'), icon: FOLDER, action: () => navigation.goHome() })}
    <input
      class="name"
      aria-label=${t('b-name')}
      title=${t('b-name')}
      placeholder=${nameOfDraft({ ...draft.state, name: '' }, t)}
      .value=${live(draft.state.name)}
      @input=${rename}
    />
    <div class="toolbar">
      ${isPublishing ? nothing : renderTools(draft, view)}
      ${button(
        isPublishing
          ? { label: t('b-back-to-editing'), icon: BACK, action: () => navigation.publish(false) }
          : { ...onward, primary: true, action: () => navigation.publish(true) },
      )}
    </div>
  </header>`;
}
