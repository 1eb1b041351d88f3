// Writes docs/elements.md from custom-elements.json, which `npm run build` makes.
import { writeFileSync } from 'node:fs';
import { PAGE, readElements, referenceOf } from './reference/page.js';

writeFileSync(PAGE, await referenceOf(readElements()));
