import { isGiven, readWord } from '../../core/options.js';
import { ignored, type Warning } from '../../core/warnings.js';
import { readGameName } from './engine/deal.js';
import type { EmpiresOptions } from './engine/options.js';

/**
 * A warning for each option of a sound set-up that is taken no notice of. It goes by the options
 * alone, since the game on a board may be one that the reader has set up.
 */
export function setupWarnings(options: Readonly<Record<string, unknown>>): Warning[] {
  const given = (name: keyof EmpiresOptions) => isGiven(options[name]);
  const game = readGameName(options);
  const isGrid = game === 'empires';
  const isHidden = readWord('cards', options.cards, ['open', 'hidden']) === 'hidden';
  const warnings = ignored(
    options,
    isGrid ? ['decks', 'joker'] : ['values'],
    'with',
    `game="${game}"`,
  );
  // The computer guesses at face-down numbers within `values`.
  if (isGrid && given('layout') && !isHidden) {
    warnings.push(...ignored(options, ['values'], 'with', 'layout'));
  }
  const seating = (['order', 'owners'] as const).find(given);
  const impliesDecks =
    seating === 'owners' &&
    !isGrid &&
    !given('layout') &&
    !given('decks') &&
    Number(options.players) > 4;
  if (seating && !impliesDecks) warnings.push(...ignored(options, ['players'], 'with', seating));
  // Where every cell plays, none is left to lie face down.
  if (isGrid && isHidden && !seating && !given('players')) {
    warnings.push(...ignored(options, ['cards'], 'without', 'players'));
  }
  return warnings;
}
