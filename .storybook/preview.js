import 'boardlets';
import { html } from 'lit';
import './preview.css';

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
    lang: menu('Language', 'globe', { en: 'English', ru: 'Русский' }),
  },
  initialGlobals: { scheme: 'light', lang: 'en' },
  parameters: { layout: 'fullscreen', controls: { expanded: true } },
};
