import { errorsOf } from '../../../core/errors.js';

export const problems = {
  'not-a-size': '“{text}” is not a size such as 30x20',
  'too-big':
    '{text} is larger than the limit of {limit}; a grid can have {cells} cells, and {side} along one side',
  'not-a-range': '“{text}” is not a range such as 0-9, with values up to {limit}',
  ragged: 'row {row} has a length of {count}, but should have {expected}',
  'rows-differ': 'the number of rows is {count}, but the layout has {expected}',
  'blank-cell': 'this cell is blank, but every cell needs a card or a number',
  'stray-text': 'row {row} holds “{text}”, which is neither a card nor a whole number',
  'unknown-card': '“{text}” is not a card such as KD, 10S or JK',
  'surplus-card': 'there is one {card} too many for the number of decks, which is {decks}',
  'unknown-player': '“{text}” is not a player in this game',
  'repeated-player': '{player} is named twice',
  'no-players': 'nobody has a card to start from',
  'left-out': '{player} owns cards but is missing',
  'second-capital': '{player} already has a capital',
  'out-of-game': '{player} has no cards',
  'already-yours': '{cell} is already yours',
  'not-bordering': '{cell} does not share a side with your territory',
  'equal-strength': '{cell} is as strong as you are, {theirs} against {ours}',
  'too-strong':
    '{cell} is stronger than you, {theirs} against {ours}: digit {place} from the end is {their} against your {our}',
  'no-treaties': 'treaties are off in this game',
  'bad-treaty': 'a treaty names two or more players with shares, such as “treaty hearts=2 clubs=3”',
  'not-a-member': 'it is the turn of {player}, who must be a member',
  'breaks-treaty': 'the new treaty must include {player}, who is allied with one of its members',
};

export const problem = errorsOf(problems);
