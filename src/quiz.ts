export * from './common.js';
export * from './subjects/quiz/index.js';
