// What only annotated games, references, Review and play by link say.
import { addMessages } from '../language/registry.js';
import { problems } from './problems.js';

export const en = addMessages('en', {
  ...problems,
  'a-good': 'Good move',
  'a-brilliant': 'Brilliant move',
  'a-mistake': 'Mistake',
  'a-blunder': 'Bad mistake',
  'a-interesting': 'Interesting move',
  'a-doubtful': 'Doubtful move',
  'a-variation': 'Variation {name}, in place of move {index}',
  'a-instead': 'See {move} instead',
  'a-main-line': 'Main line',
  'a-back-to': 'Variation {name}',
  'a-keys': 'Left and Right step through the game. With Shift, they move between cells.',
  'a-try': 'Try a move',
  'a-trying': 'You are trying your own moves, and you play for every side.',
  'a-back-to-text': 'Back to the text',
  'a-cells-green': 'Green cells: {cells}.',
  'a-cells-red': 'Red cells: {cells}.',
  'a-cells-blue': 'Blue cells: {cells}.',
  'a-cells-yellow': 'Yellow cells: {cells}.',
  'a-arrow-green': 'Green arrow from {from} to {to}.',
  'a-arrow-red': 'Red arrow from {from} to {to}.',
  'a-arrow-blue': 'Blue arrow from {from} to {to}.',
  'a-arrow-yellow': 'Yellow arrow from {from} to {to}.',
  'a-shows': 'Shows this position.',
  'a-shows-line': 'Shows these moves.',
  'a-start': 'The starting position.',
  'a-after': 'Move {index}. {move}',
  'a-go-to-board': 'Go to the board',
  'a-review': 'Review',
  'a-moment': 'Review {number} of {count}: move {move}.',
  'a-flawless': 'The review found no move that was clearly a mistake.',
  'a-no-better': 'That is no better.',
  'a-better': 'Here is a better move.',
  'a-show-better': 'Show me',
  'a-skip': 'Skip',
  'a-next-moment': 'Next',
  'a-end-review': 'End review',
  'a-invite': 'Make a move, and you get a link to send to a friend.',
  'a-send': 'Send this link to whoever plays {player}. Their answer comes back as a link too.',
  'a-send-result': 'Send this link to show how the game ended.',
  'a-share': 'Send link',
  'a-copy-link': 'Copy link',
  'a-link': 'The link to send',
  'a-copied': 'The link is copied. Paste it into a message.',
  'a-copy-by-hand': 'This browser could not copy the link. Select it above, and copy it yourself.',
  'a-no-secrets':
    'The face-down cards are not secret. Anyone who has the link can work out the whole deal.',
  'a-take-back': 'Take my move back',
  'a-back-to-game': 'Back to the game',
  'a-open-offered': 'Open the link’s game',
  'a-link-arrived': 'Your friend has moved.',
  'a-link-own':
    'This link was made in this browser. If you move now, you are moving for your friend.',
  'a-link-old': 'This link is old. Your game has gone further, and it is shown as it now stands.',
  'a-link-parted':
    'The moves in this link differ from your copy of the game, perhaps because a move was taken back. Your copy is shown.',
  'a-link-other':
    'This link is from another game. Your own game is not over, so it is still shown. If you open the other game, the next link from your own game will bring it back.',
  'a-link-foreign':
    'This link was made for another board, or before this one was changed, so it cannot be opened here.',
  'a-link-damaged': 'This link is damaged or cut short. Ask your friend to send it again.',
  'a-link-newer': 'This link was made by a newer version of Boardlets than this page has.',
  'a-link-overtaken':
    'This game has gone on in another tab, so your move was not played. It is shown as it now stands.',
  'a-link-too-long': 'This game has grown too long to send as a link.',
});

declare global {
  interface BoardletsMessages {
    kitArticles: typeof en;
  }
}
