// Runs in place of the widgets in a browser that is too old.
import tags from 'built:tags';
import { defineStandIn, PROSE } from '../../kit/tags.js';

// A set goes first, so that it speaks for the puzzles inside it.
for (const tag of ['puzzle-set', ...tags, ...PROSE.split(',')]) defineStandIn(tag);
