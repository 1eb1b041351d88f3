// The navigation bar, for the site's own pages and for its copies of the examples and the builder.
import { rootFrom } from './addresses.js';
import { SECTIONS } from './contents.js';

const NAMES = { en: 'Site', ru: 'Сайт' };

export function barHead(address) {
  const root = rootFrom(address);
  return `<link rel="icon" href="${root}assets/icon.svg" />
    <link rel="stylesheet" href="${root}assets/bar.css" />`;
}

export function bar(address, lang = 'en', extra = '') {
  const root = rootFrom(address);
  const links = SECTIONS.map((section) => {
    const to = (lang === 'ru' && section.toRussian) || section.to;
    const current = section.covers.test(address) ? ' aria-current="true"' : '';
    return `<a href="${root}${to}"${current}>${section[lang]}</a>`;
  });
  return `<header class="site-bar" lang="${lang}">
      <a class="site-name" href="${root}index.html"
        ><img src="${root}assets/icon.svg" alt="" width="26" height="26" />Boardlets</a>
      <nav aria-label="${NAMES[lang]}">${links.join('')}</nav>${extra}
    </header>`;
}

const MASTHEAD = /<header class="masthead">.*?<\/header>/s;
const OTHER_LANGUAGE = /<a [^>]*hreflang=.*?<\/a\s*>/s;
// In a frame, as in WordPress's editor, the builder is part of another site.
const LEAVE_FRAME = `<script>if (parent !== window) document.querySelector('.site-bar').remove();</script>`;

/** The bar takes the place of an example's masthead, and keeps its link to the other language. */
export function withBar(html, address) {
  const lang = html.includes('<html lang="ru"') ? 'ru' : 'en';
  const masthead = MASTHEAD.exec(html)?.[0];
  const page = html
    .replace(/<link rel="icon"[^>]*>\s*/, '')
    .replace('</head>', `${barHead(address)}</head>`);
  return masthead
    ? page.replace(masthead, bar(address, lang, OTHER_LANGUAGE.exec(masthead)?.[0]))
    : page.replace(/<body[^>]*>/, `$&${bar(address, lang)}${LEAVE_FRAME}`);
}
