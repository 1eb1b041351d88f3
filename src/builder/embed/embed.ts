import { attempt, BoardletsError } from '../../core/errors.js';
import { causeOf } from '../../kit/editor/editor.js';
import { directionOf } from '../../kit/language/about.js';
import { tagOf } from '../../kit/language/language-of.js';
import { translator } from '../../kit/language/translator.js';
import { addScript } from '../add-script.js';
import { pageTitleOf, usesClassroom } from '../description/description.js';
import { buildTitle, prepareElement } from '../description/dom.js';
import { loadLanguage } from '../description/languages.js';
import { decodeLink } from '../description/link.js';
import '../messages/en-links.js';
import { OneAtATime } from '../one-at-a-time.js';
import { RELAYED_EVENTS, type FrameMessage } from './protocol.js';
import { withOwnKeys } from './saving.js';

// What is posted is a reader's play and nothing private, so any parent may have it.
const post = (message: object) => {
  if (parent !== window) parent.postMessage(message, '*');
};

const tell = (type: string, detail: unknown) =>
  post({ source: 'boardlets', type, detail } satisfies FrameMessage);

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  tell('resize', { height });
  // Canvas resizes a frame on this message.
  post({ subject: 'lti.frameResize', height });
}

/** A link that cannot be read names no language, so this is in the browser's. */
async function refusal(error: BoardletsError): Promise<HTMLElement> {
  await loadLanguage(navigator.language);
  const t = translator(tagOf(navigator.language));
  const alert = Object.assign(document.createElement('p'), { lang: t.lang, dir: t.dir });
  alert.setAttribute('role', 'alert');
  alert.textContent = t('cannot-open', { cause: causeOf(error, t) });
  tell('widget-error', { code: error.code, message: alert.textContent });
  return alert;
}

/** Loaded only for a link that needs it. If its script fails, the widget says what it lacks. */
let classroom: Promise<unknown> | undefined;

const opening = new OneAtATime();

function show(main: Element): void {
  opening.cancel();
  const description = attempt(() => decodeLink(location.hash));
  if (description instanceof BoardletsError) {
    opening.start(
      () => refusal(description),
      (alert) => main.replaceChildren(alert),
    );
    return;
  }
  const lang = description.attributes.lang || 'en';
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  document.title = pageTitleOf(description);
  main.replaceChildren();
  opening.start(
    async (signal) => {
      if (usesClassroom(description)) await (classroom ??= addScript('classroom.min.js'));
      return prepareElement(withOwnKeys(description), signal);
    },
    (widget) => main.replaceChildren(...buildTitle(description, 'h1'), widget),
  );
}

/** Shows the widget that the address describes, and keeps the parent page informed. */
export function startEmbed(): void {
  const main = document.querySelector('main') ?? document.body;
  const scheme = new URLSearchParams(location.search).get('scheme');
  if (scheme === 'light' || scheme === 'dark') document.documentElement.style.colorScheme = scheme;
  for (const type of RELAYED_EVENTS) {
    main.addEventListener(type, (event) => tell(type, (event as CustomEvent).detail));
  }
  addEventListener('hashchange', () => show(main));
  addEventListener('message', ({ source, data }: MessageEvent<Partial<FrameMessage> | null>) => {
    if (source === parent && data?.type === 'measure') reportHeight();
  });
  new ResizeObserver(reportHeight).observe(document.body);
  show(main);
}
