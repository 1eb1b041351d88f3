// Whatever is odd about the codes, and what the teacher can do about it.
import { html, nothing } from 'lit';
import { button, sentences, text, type ButtonOptions } from '../../../kit/views.js';
import { listIn } from '../../../kit/language/intl.js';
import type { Unread } from '../find-codes.js';
import type { Row } from '../markbook.js';
import type { View } from './view.js';

type Notice = [words: string, ...actions: (ButtonOptions | false)[]];

/** More than this start folded, or they would push the class off the screen. */
const MOST_UNFOLDED = 6;

function aboutUnread(unread: Unread, { t, store }: View): Notice {
  const { cause, start, signature } = unread;
  const name = store.data.hidesNames ? undefined : signature?.name;
  const key = cause === 'newer-code' ? 'r-newer' : name ? 'r-damaged-of' : 'r-damaged';
  const action = () =>
    store.change((data) => ({ unread: data.unread.filter((each) => each.start !== start) }));
  return [t(key, { start, name: name ?? '' }), { label: t('r-dismiss'), action }];
}

function aboutSecondCode(row: Row, { t, store, lesson, nameOf }: View): Notice {
  const { handIn, earlier, score } = row;
  const before = lesson.book.marked(earlier[0])?.score ?? 0;
  const isJoined = earlier.some(({ pupil }) => pupil !== handIn.pupil);
  const hasRestarted = earlier.some(
    ({ pupil, seed }) => pupil === handIn.pupil && seed !== handIn.seed,
  );
  return [
    sentences(
      t('r-second', { name: nameOf(row), count: earlier.length + 1, score, before }),
      hasRestarted && t('r-restarted'),
    ),
    {
      label: t('r-use-earlier'),
      action: () => store.change(({ setAside }) => ({ setAside: [...setAside, handIn.code] })),
    },
    isJoined && {
      label: t('r-part'),
      action: () =>
        store.change(({ joined }) => ({
          joined: joined.filter((ids) => !ids.includes(handIn.pupil)),
        })),
    },
  ];
}

function aboutNamesakes(rows: readonly Row[], { t, store, nameOf }: View): Notice {
  const ids = rows.flatMap(({ handIn, earlier }) => [handIn, ...earlier].map(({ pupil }) => pupil));
  return [
    t('r-namesakes', { names: listIn(rows.map(nameOf), t) }),
    {
      label: t('r-join'),
      action: () => store.change(({ joined }) => ({ joined: [...joined, ids] })),
    },
  ];
}

export function renderNotices(view: View): unknown {
  const { t, store, lesson, rows, nameOf } = view;
  const { strangers, setAside, namesakes } = lesson.book;
  const listed = (
    key: 'r-edited' | 'r-strangers' | 'r-set-aside',
    names: string[],
    action?: ButtonOptions,
  ): Notice[] => (names.length > 0 ? [[t(key, { names: listIn(names, t) }), action ?? false]] : []);
  const namesOf = (handIns: typeof strangers) =>
    store.data.hidesNames && handIns.length > 0
      ? [t('r-holders', { count: handIns.length })]
      : handIns.map(({ name }) => name);
  const restore = () =>
    store.change((data) => ({
      setAside: data.setAside.filter((code) => !setAside.some((each) => each.code === code)),
    }));
  const notices = [
    ...store.data.unread.map((each) => aboutUnread(each, view)),
    ...listed('r-strangers', namesOf(strangers)),
    ...listed('r-edited', rows.filter(({ isEdited }) => isEdited).map(nameOf)),
    ...namesakes.map((group) => aboutNamesakes(group, view)),
    ...rows.filter(({ earlier }) => earlier.length > 0).map((row) => aboutSecondCode(row, view)),
    ...listed('r-set-aside', namesOf(setAside), { label: t('r-restore'), action: restore }),
  ];
  if (notices.length === 0) return nothing;
  const item = ([words, ...actions]: Notice) =>
    html`<li>
      <p>${text(words)}</p>
      ${actions.map((action) => (action ? button({ ...action, once: true }) : nothing))}
    </li>`;
  return html`<details class="card notices" ?open=${notices.length <= MOST_UNFOLDED}>
    <summary>${text(t('r-notices', { count: notices.length }))}</summary>
    <ul>
      ${notices.map(item)}
    </ul>
  </details>`;
}
