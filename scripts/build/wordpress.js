// Packs the WordPress plugin. It runs last, since the plugin carries the other scripts.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import { codeOf, finished } from './bundler.js';
import { tags, translationOf } from './languages.js';
import { inlineModules, widgetModules } from './sources.js';
import { englishFor } from './tables.js';

const SOURCE = 'integrations/wordpress';
const EDITORS = ['block', 'classic'];
const CARRIED =
  /^(parts\/|messages\/.*\.js$|page\.css$|(builder|embed|class)\.html$|(loader|boardlets|articles|classroom|builder|embed)\.min\.js$)/;

const filesIn = (folder, isWanted = () => true) =>
  readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => isWanted(file) && statSync(`${folder}/${file}`).isFile())
    .sort()
    .map((file) => [file, readFileSync(`${folder}/${file}`)]);

/** What the PHP may write, and let authors write, from what the elements declare. */
async function elements() {
  await import('../../dist/esm/index.js');
  const { attributesOf, isWidget } =
    await import('../../dist/esm/builder/description/description.js');
  const { PROSE, roleOf } = await import('../../dist/esm/kit/tags.js');
  const names = [...Object.keys({ ...widgetModules, ...inlineModules }), ...PROSE.split(',')];
  return Object.fromEntries(
    names.map((tag) => [
      tag,
      { role: isWidget(tag) ? roleOf(tag) : 'prose', attributes: attributesOf(tag) },
    ]),
  );
}

/** What the PHP says to readers, in each language. */
function messages() {
  const en = Object.fromEntries(
    Object.entries(englishFor('reader')).filter(([key]) => key.startsWith('b-post-')),
  );
  return { en, ...Object.fromEntries(tags.map((tag) => [tag, translationOf(en, tag)])) };
}

/** The forms in which WordPress reads a translation, and the blank one that translators start from. */
function compiled(file, text) {
  const table = po.parse(text);
  const entries = Object.values(table.translations).flatMap(Object.values);
  const messages = entries
    .filter(({ msgid, msgctxt }) => msgid && !msgctxt)
    .map(({ msgid, msgstr }) => [msgid, msgstr]);
  const header = { domain: 'messages', lang: table.headers.Language };
  const json = JSON.stringify({
    locale_data: { messages: { '': header, ...Object.fromEntries(messages) } },
  });
  const forScripts = EDITORS.map((name) => [file.replace('.po', `-boardlets-${name}.json`), json]);
  const forPhp = [file.replace('.po', '.mo'), mo.compile(table)];
  for (const entry of entries) entry.msgstr = [''];
  table.headers = { 'Content-Type': 'text/plain; charset=UTF-8', 'X-Domain': 'boardlets' };
  return [...forScripts, forPhp, ['languages/boardlets.pot', po.compile(table)]];
}

export async function writePlugin() {
  const own = filesIn(`${SOURCE}/boardlets`);
  const assets = filesIn('dist', (file) => CARRIED.test(file));
  for (const name of EDITORS)
    assets.push([`${name}.min.js`, finished(await codeOf(`${SOURCE}/editor/${name}.ts`))]);
  // A post's words for feeds are written at once, in whichever language is pasted.
  const languages = assets.filter(([file]) => file.startsWith('messages/'));
  assets.push(['languages.min.js', languages.map(([, script]) => script).join('\n')]);
  // It is in each script's address, so that a browser's cache cannot mix two builds.
  const hash = createHash('sha256');
  for (const [, content] of assets) hash.update(content);
  const manifest = {
    version: hash.digest('hex').slice(0, 8),
    elements: await elements(),
    messages: messages(),
  };
  const files = [
    ...own,
    ...own.filter(([file]) => file.endsWith('.po')).flatMap(([file, text]) => compiled(file, text)),
    ...assets.map(([file, content]) => [`assets/${file}`, content]),
    ...['LICENSE', 'THIRD-PARTY-NOTICES.md'].map((file) => [file, readFileSync(file)]),
    ['manifest.json', `${JSON.stringify(manifest, null, 2)}\n`],
  ];
  const entries = files.map(([file, content]) => [`boardlets/${file}`, Buffer.from(content)]);
  writeFileSync('dist/boardlets-wordpress.zip', zipSync(Object.fromEntries(entries)));
}
