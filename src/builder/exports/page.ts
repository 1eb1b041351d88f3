import { strToU8, zipSync } from 'fflate';
import { digestOf } from '../../core/random.js';
import { passMarkOf } from '../../lessons/reporting/pass-mark.js';
import { pageTitleOf, withoutPersist, type Description } from '../description/description.js';
import { proseDirectionOf, wordingOf } from '../description/languages.js';
import type { Files } from './files.js';
import { element, escapeText, markupOf, openTag, titleMarkup } from './markup.js';
import { sourcesOf } from './scripts.js';

const STYLE =
  'html{color-scheme:light dark;font:1rem/1.5 system-ui,sans-serif}body{max-width:54rem;margin:auto;padding:0 1rem}';

const pageOf = (description: Description, scripts: string[]) =>
  [
    '<!doctype html>',
    openTag('html', {
      lang: description.attributes.lang ?? 'en',
      dir: proseDirectionOf(description),
    }),
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', {}, pageTitleOf(description)),
    `<style>${STYLE}</style>`,
    '<main>',
    ...titleMarkup(description, 'h1'),
    ...markupOf(description),
    '</main>',
    ...scripts,
    '</html>',
  ].join('\n');

/** One file that needs nothing else. */
export function standalonePage(description: Description, ours: Files): string {
  // Either sequence would change where the browser thinks that the script ends.
  const inline = (source: string) =>
    `<script>${source.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
  return pageOf(description, Object.values(sourcesOf(description, ours)).map(inline));
}

function manifestOf(set: Description, files: readonly string[]): string {
  const id = digestOf(JSON.stringify(set));
  const mark = passMarkOf(set.attributes['pass-mark']);
  const mastery = mark ? `\n        <adlcp:masteryscore>${mark}</adlcp:masteryscore>` : '';
  const name = escapeText(pageTitleOf(set).slice(0, 200));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="boardlets-${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lesson" identifierref="page">
        <title>${name}</title>${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** A set with this answer key. A lone puzzle becomes a set of one. */
export function asSet(description: Description, answerKey?: string): Description {
  const set = description.items
    ? description
    : { tag: 'puzzle-set', attributes: wordingOf(description), items: [description] };
  return { ...set, attributes: { ...set.attributes, 'answer-key': answerKey } };
}

export const zipOf = (files: Record<string, string>): Uint8Array<ArrayBuffer> =>
  new Uint8Array(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );

/**
 * A SCORM 1.2 package. The platform keeps the progress, since pupils may share a browser.
 * Only pupils open it, so it prints no answer key.
 */
export function scormPackage(description: Description, ours: Files): Uint8Array<ArrayBuffer> {
  const set = asSet(description);
  const scripts = { ...sourcesOf(set, ours), 'scorm.min.js': ours['scorm.min.js'] };
  const tags = Object.keys(scripts).map((src) => element('script', { src }));
  const files = { 'index.html': pageOf(withoutPersist(set), tags), ...scripts };
  return zipOf({ 'imsmanifest.xml': manifestOf(set, Object.keys(files)), ...files });
}
