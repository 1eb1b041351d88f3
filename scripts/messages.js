// Writes each built-in language as one JSON file, for translators to start from.
import { mkdirSync, writeFileSync } from 'node:fs';
import '../dist/esm/index.js';
import { registry } from '../dist/esm/kit/language/registry.js';

mkdirSync('dist/messages', { recursive: true });
for (const [lang, messages] of registry.languages) {
  writeFileSync(`dist/messages/${lang}.json`, `${JSON.stringify(messages, null, 2)}\n`);
}
