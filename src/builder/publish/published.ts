import { isPuzzle, isText, type Description } from '../description/description.js';
import { wordingOf } from '../description/languages.js';
import type { Draft } from '../drafts/draft.js';

/** An older draft's board may hold words from when it was another kind, and shows none. */
const withoutUnshown = (of: Description): Description => ({
  ...of,
  prompt: isPuzzle(of.tag) || isText(of.tag) ? of.prompt : undefined,
  items: of.items?.map(withoutUnshown),
});

/** A draft, or one of its items, as readers get it. A link or a file has no page to take a language from. */
export function published(of: Description, { root }: Draft, usual: string): Description {
  const { lang = usual, messages } = wordingOf(of, root);
  return { ...withoutUnshown(of), attributes: { ...of.attributes, lang, messages } };
}
