// What the site's navigation holds, in order.
import { posix } from 'node:path';

/** The manual. Each page's title comes from its own first heading. */
export const GROUPS = Object.entries({
  Guides: 'guides/blog guides/class guides/own-game',
  Publishing: 'builder embedding wordpress articles loading browsers theming languages',
  Teaching: 'teaching classroom reporting generators',
  'The games': 'rules empires-rules playing',
  Reference: 'elements scripting notation limits engines kit',
  'The project': 'performance architecture releasing ../CONTRIBUTING',
}).map(([name, pages]) => ({
  name,
  files: pages.split(' ').map((page) => posix.join('docs', `${page}.md`)),
}));

/** The bar at the top of every page. A link is marked on the pages that `covers` matches. */
export const SECTIONS = [
  { en: 'Manual', ru: 'Справка', to: 'docs/index.html', covers: /^(docs\/|CONTRIBUTING)/ },
  {
    en: 'Builder',
    ru: 'Конструктор',
    to: 'dist/builder.html',
    toRussian: 'dist/builder.html?lang=ru',
    covers: /^dist\//,
  },
  {
    en: 'Articles',
    ru: 'Статьи',
    to: 'examples/index.html#articles',
    covers: /^examples\/(l-game|empires)\./,
  },
  { en: 'Puzzles', ru: 'Задачи', to: 'examples/daily.html', covers: /^examples\/daily\./ },
  { en: 'Courses', ru: 'Курсы', to: 'examples/index.html#courses', covers: /^examples\/courses\// },
];
