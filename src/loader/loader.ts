import { isTooOld } from '../kit/browser.js';
import { isWithin, languageOf } from '../kit/language/language-of.js';
import { showFailure } from './failure.js';

/** What the build knows about the files beside the loader. */
export interface Catalogue {
  /** Where the parts are. Its name changes with their content, so a cache cannot mix two builds. */
  readonly folder: string;
  /** For each tag, the shared parts that go before its own, each after those that it depends on. */
  readonly shared: Readonly<Record<string, readonly string[]>>;
  /** The languages that have a file in `messages/`, each before any that it is a variety of. */
  readonly languages: readonly string[];
}

type Load = (names: readonly string[]) => Promise<unknown>;

/** A part only leaves a function on its script element, to be run once all that it needs is here. */
type Script = HTMLScriptElement & { boardletsPart?: (exportsOf: object, load: Load) => unknown };

interface Policy {
  createScriptURL(url: string): string;
}

/** A page that requires Trusted Types takes a script's address only from a policy. */
function createPolicy(): Policy | undefined {
  const page = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  try {
    return page.trustedTypes?.createPolicy('boardlets', { createScriptURL: (url) => url });
  } catch {
    // The page lists its policies, and ours is not among them. It may not require one.
    return undefined;
  }
}

/** Fetches what the page's tags and languages need, now and whenever they change. */
export function startLoader(catalogue: Catalogue, { src, nonce }: HTMLScriptElement): void {
  const policy = createPolicy();
  const requests = new Map<string, Promise<Script>>();
  const exportsOf: Record<string, unknown> = {};
  /** The files for each tag that no other script had defined. */
  const planned = new Map<string, readonly string[]>();

  function fetchScript(file: string): Promise<Script> {
    const request =
      requests.get(file) ??
      new Promise((resolve, reject) => {
        const address = new URL(`${file}.js`, src).href;
        const script = document.createElement('script');
        script.nonce = nonce;
        script.onload = () => resolve(script);
        script.onerror = () => {
          requests.delete(file);
          reject(new Error(`Boardlets could not load ${address}`));
        };
        script.src = policy?.createScriptURL(address) ?? address;
        document.head.append(script);
      });
    requests.set(file, request);
    return request;
  }

  async function load(names: readonly string[], first?: unknown): Promise<void> {
    const scripts = await Promise.all(names.map((name) => fetchScript(catalogue.folder + name)));
    await first;
    names.forEach((name, index) => {
      // A host may answer for a missing file with something that loads, and is not ours.
      const part = scripts[index].boardletsPart;
      if (!part) throw new Error(`${scripts[index].src} is not a part of Boardlets`);
      exportsOf[name] ??= part(exportsOf, load);
    });
  }

  function start(widget: Element, isAlone: boolean): void {
    const tag = widget.localName;
    // A game's puzzle has one whole file too, which is smaller where the page has no other widget.
    const files =
      isAlone && tag.endsWith('-puzzle') ? [`alone-${tag}`] : [...catalogue.shared[tag], tag];
    if (!planned.has(tag) && !customElements.get(tag)) planned.set(tag, files);
    const lang = catalogue.languages.find((each) => isWithin(languageOf(widget), each));
    // A bundle's widget gets its language too. Without it, a widget still works in English.
    const language = lang && fetchScript(`messages/${lang}.min`).catch(console.error);
    const names = planned.get(tag);
    if (!names) return;
    load(names, language).catch(async (error: unknown) => {
      await language;
      console.error(error);
      // A reference is already plain text.
      if (!customElements.get(tag) && tag !== 'move-ref') showFailure(widget, lang);
    });
  }

  /** Our widgets within a node. Open shadow trees are searched too, and watched from then on. */
  function widgetsIn(root: Node | Element): Element[] {
    if (!('querySelectorAll' in root)) return [];
    return [root, ...root.querySelectorAll('*')].flatMap((element) => {
      if (Object.hasOwn(catalogue.shared, element.localName)) return [element];
      return element.shadowRoot ? watch(element.shadowRoot) : [];
    });
  }

  function startAll(widgets: readonly Element[]): void {
    const isAlone =
      planned.size === 0 && widgets.every((each) => each.localName === widgets[0].localName);
    for (const widget of widgets) start(widget, isAlone);
  }

  const observer = new MutationObserver((records) =>
    startAll(
      records
        .flatMap((each) => (each.attributeName ? [each.target] : [...each.addedNodes]))
        .flatMap(widgetsIn),
    ),
  );

  function watch(root: Element | ShadowRoot): Element[] {
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ['lang'] });
    return widgetsIn(root);
  }

  function scan(): void {
    if (isTooOld()) void fetchScript(`${catalogue.folder}too-old`);
    else startAll(watch(document.documentElement));
  }

  // A phone that comes back into signal asks again for whatever failed.
  addEventListener('online', scan);
  scan();
}
