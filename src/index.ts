export * from './l-game.js';
