import './kit/messages/ru.js';

export * from './kit/index.js';
