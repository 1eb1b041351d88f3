// What readers are told of these widgets in a feed, a fallback or a picture’s alt text.
import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'invite-l-game-puzzle': 'Solve this L-game puzzle.',
  'invite-l-game-board': 'Play the L-game.',
  'invite-l-game-board-replay': 'Step through this L-game, move by move.',
  'invite-l-game-board-diagram': 'See this position from the L-game.',
  'l-invite-red': 'Play Red in this L-game puzzle.',
  'l-invite-blue': 'Play Blue in this L-game puzzle.',
});

declare global {
  interface BoardletsMessages {
    lGameExports: typeof en;
  }
}
