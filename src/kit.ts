import './kit/added-script.js';
import './kit/keeping/lone-keeper.js';

export * from './kit/index.js';
