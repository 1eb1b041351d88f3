// What only the board says, so that a page with a puzzle need not load it.
import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-to-move': '{player} to move.',
  'e-choose': '{player}: choose the cards to take.',
  'e-nothing': '{player} has nothing to take.',
  'e-passing': '{player} has nothing to take, so the board will pass.',
  'e-took': '{player} took {cells} and has {total}.',
  'e-fallen': 'Out of the game: {players}.',
  'e-passed': '{player} passed.',
  'e-had-nothing': '{player} had nothing to take, and passed.',
  'e-signed': 'Treaty signed: {treaty}.',
  'e-pass': 'Pass',
  'e-hint-all':
    'Hint: take everything, for {total}. The computer sees no gain in leaving anything.',
  'e-hint-stronger': 'Hint: leave {cells}. Taking all makes {all}, and {total} is stronger.',
  'e-hint-ahead':
    'Hint: leave {cells}, for {total}. In trial games, that did better than taking everything for {all}.',
  'e-hint-pass':
    'Hint: pass. In trial games, staying at {total} did better than taking everything.',
  'e-hint-allies':
    'Hint: leave {cells}, for {total}. Your allies’ cards already count for your side.',
  'e-hint-only-allies':
    'Hint: pass. You can take only your allies’ cards, which already count for your side.',
  'e-choice-kept': 'Your own choice has been kept.',
  'e-use-hint': 'Use hint',
  'e-round': 'Round {round}',
  'e-total': 'Total',
  'e-strength': 'Strength',
  'e-score': 'Score',
  'e-place': '#{place}',
  'e-principality': 'principality',
  'e-kingdom': 'kingdom',
  'e-empire': 'empire',
  'e-out': 'out',
  'e-survivors': { one: '{count} empire survives.', other: '{count} empires survive.' },
  'e-you-are-out': 'You have lost your last card.',
  'e-speed': 'Speed',
  'e-chart': 'Totals by round',
  'e-winner': '{players} wins!',
  'e-winners': 'The winners: {players}.',
  'e-pool': 'The allies ({players}) pooled {pool}.',
  'e-stuck': 'None was strong enough to take a card beside it.',
  'e-stuck-in-base':
    'In base {base}, the starting total of {value} is written {written}, and its last digit counts most.',
  'e-ended-stalled': 'The game ended because every empire passed in turn.',
  'e-ended-repetition':
    'The game ended because a round began with the same map for the third time.',
  'e-ended-no-progress':
    'The game ended because no empire reached a new height in {rounds} rounds.',
  'e-pick': {
    one: 'Pick the cell that you will start from. A weak one may be taken before your turn.',
    other: 'Pick {count} cells to start from, one for each person.',
  },
  'e-start-here': 'Start here',
  'e-watch': 'Just watch',
  'e-treaty': 'Treaty',
  'e-treaty-offers': { one: 'Treaty: {count} offer', other: 'Treaty: {count} offers' },
  'e-treaty-wait': 'The game will wait at your next turn, so that you can make a treaty.',
  'e-considering': 'The others are considering…',
  'e-treaty-intro':
    'Allies pool their totals at the end, and divide them by share. As things are, you can expect about {points}.',
  'e-offer': 'With this offer you can expect about {points}.',
  'e-accept': 'Accept',
  'e-decline': 'Decline',
  'e-draft': 'Your own offer: members and shares',
  'e-widen': 'Widen or change your treaty: members and shares',
  'e-share-of': 'Share of {player}',
  'e-propose': 'Propose',
  'e-consent': '{player}, do you agree to {treaty}?',
  'e-declined': '{player} declines.',
  'e-refuses': '{player} declines: it expects {offered} with this treaty, and {wanted} without.',
  'e-prefers':
    '{player} has a better offer, {treaty}: it expects {wanted} there, and {offered} here.',
  'e-not-needed': '{player} declines: it expects to win without {players}.',
  'e-adds-nothing': '{player} declines: it expects {players} to add next to nothing to the pool.',
  'e-token-share':
    '{player} declines: with so small a share, {players} would have nothing to play for.',
  'e-bad-share': 'Give {player} a share: a whole number from 0 to {limit}.',
  'e-no-shares': 'At least one share must be more than 0.',
  'e-field-game': 'Game',
  'e-field-players': 'Players',
  'e-field-decks': 'Decks',
  'e-field-joker': 'A joker is worth',
  'e-field-cards': 'Cards',
  'e-field-capital': 'A taken capital',
  'e-field-treaties': 'Treaties',
  'e-field-size': 'Size',
  'e-field-values': 'Values',
  'e-field-base': 'Base',
  'e-field-level': 'Computer',
  'e-field-seats': 'People',
  'e-option-kings': 'Kings',
  'e-option-queens': 'Queens',
  'e-option-empires': 'Empires',
  'e-option-open': 'Face up',
  'e-option-hidden': 'Hidden',
  'e-option-moves': 'Moves',
  'e-option-falls': 'Falls',
  'e-option-true': 'Allowed',
  'e-option-false': 'Forbidden',
  'e-option-all-empires': 'Every cell',
  'e-option-all-seats': 'All players',
  'e-option-easy': 'Easy',
  'e-option-medium': 'Medium',
  'e-option-hard': 'Hard',
  'e-who-plays': 'Played by people; the computer takes the rest',
  'e-cancel': 'Cancel',
  'e-same-deal': 'Same deal again',
  'e-start': 'Start',
});

declare global {
  interface BoardletsMessages {
    empiresBoard: typeof en;
  }
}
