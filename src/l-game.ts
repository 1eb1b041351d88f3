export * from './common.js';
export * from './subjects/l-game/index.js';
