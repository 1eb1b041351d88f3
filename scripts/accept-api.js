// Adds what is new in the built package to the snapshot of its public API. It never removes a line.
import { writeFileSync } from 'node:fs';
import { builtApi, recordedApi, SNAPSHOT } from '../test/support/public-api.js';

const recorded = recordedApi();
const added = (await builtApi()).filter((line) => !recorded.includes(line));
writeFileSync(SNAPSHOT, `${[...recorded, ...added].sort().join('\n')}\n`);
console.log(added.map((line) => `+ ${line}`).join('\n') || 'Nothing is new.');
