import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'kind-empires-puzzle': 'Empires puzzle',
  'kind-empires-board': 'Empires board or replay',
  'e-arrange': 'Arrange',
  'e-tool': 'Tool',
  'e-tool-cards': 'Move cards',
  'e-tool-free': 'Independent',
  'e-tool-capital': 'Capital',
  'e-arrange-cards': 'Tap two cards to swap them, or tap one and change it below.',
  'e-arrange-owner': 'Tap the cards that should have this owner.',
  'e-arrange-capital': 'Tap a card to make it its owner’s capital.',
  'e-card-at': 'On {cell}',
  'e-columns': 'Columns',
  'e-row-count': 'Rows',
  'e-too-large':
    'This grid is too large to arrange by hand. Set its size and seed under More options.',
  'e-too-few-cards': 'There are not enough cards for that. Choose two decks under More options.',
  'e-fresh-deal': 'Each reader gets a new deal, unless you change this one.',
  'e-rows': 'The table, row by row: {rows}.',
  'option-game': 'Game',
  'option-layout': 'Layout',
  'option-owners': 'Owners',
  'option-order': 'Turn order',
  'option-players': 'Players',
  'option-decks': 'Decks',
  'option-joker': 'A joker is worth',
  'option-cards': 'Cards',
  'option-capital': 'A taken capital',
  'option-treaties': 'Treaties',
  'option-size': 'Size',
  'option-values': 'Values',
  'option-variants': 'New-game panel',
  'value-kings': 'Kings',
  'value-queens': 'Queens',
  'value-empires': 'Empires',
  'value-open': 'Face up',
  'value-hidden': 'Hidden',
  'value-moves': 'Moves',
  'value-falls': 'Falls',
  'value-strongest': 'Strongest total',
  'value-safe': 'Largest safe total',
  'value-total': 'A given total',
});

declare global {
  interface BoardletsMessages {
    empiresEditor: typeof en;
  }
}
