import { registerTranslation } from 'boardlets';
import { html } from 'lit';
import { nameOfLanguage } from '../dist/esm/kit/language/about.js';
import './preview.css';

const files = import.meta.glob('../dist/messages/*.json', { eager: true, import: 'default' });
const languages = Object.entries(files).map(([path, messages]) => {
  const [, tag] = /([\w-]+)\.json$/.exec(path);
  registerTranslation(tag, messages);
  return [tag, nameOfLanguage(tag, 'en')];
});

const menu = (title, icon, items) => ({
  description: title,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(items).map(([value, title]) => ({ value, title })),
  },
});

/** Stands in for the host page, from which a widget takes its colours and its language. */
const hostPage = (story, { globals }) =>
  html`<div class="host-page ${globals.scheme}" lang=${globals.lang}>${story()}</div>`;

export default {
  tags: ['autodocs'],
  decorators: [hostPage],
  globalTypes: {
    scheme: menu('Colour scheme', 'mirror', { light: 'Light', dark: 'Dark' }),
    lang: menu('Language', 'globe', Object.fromEntries(languages)),
  },
  initialGlobals: { scheme: 'light', lang: 'en' },
  parameters: { layout: 'fullscreen', controls: { expanded: true } },
};
