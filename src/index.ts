export * from './l-game.js';
export * from './empires.js';
