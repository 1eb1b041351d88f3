// What each browser supports, by MDN's data.
import { createRequire } from 'node:module';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** `≤79` is a bound, and `preview` or `false` is never. */
const versionOf = (text) => parseFloat(String(text).replace('≤', ''));

function has(feature, browser, version, prefixes) {
  const ways = [feature.__compat.support[browser] ?? []]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ prefix }) => !prefix || prefixes.includes(prefix));
  const isSince = (way) => versionOf(way.version_added) <= version;
  const isGone = (way) => versionOf(way.version_removed) <= version;
  return ways.some((way) => isSince(way) && !isGone(way));
}

/** Those of `browsers` that lack a feature, in words. It may be written with any of `prefixes` too. */
export const lacking = (feature, browsers, prefixes = []) =>
  Object.entries(feature?.__compat ? browsers : {})
    .filter(([browser, version]) => {
      // Touch events, say, are in Safari only where there is a touch screen.
      const editions = [browser, `${browser}_ios`];
      return !editions.some((edition) => has(feature, edition, version, prefixes));
    })
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);

/** The entry at a path of names, none of which may be mistaken for a property of every object. */
export const entryAt = (entry, ...names) =>
  names.reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), entry);
