export * from './common.js';
export * from './subjects/strength/index.js';
