export * from './common.js';
export * from './subjects/empires/index.js';
