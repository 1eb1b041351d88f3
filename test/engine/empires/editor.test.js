import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { editors } from '../../../dist/esm/kit/editor/editor.js';
import '../../../dist/esm/subjects/empires/editor/index.js';
import { createGame } from '../../../dist/esm/subjects/empires/engine/index.js';

describe('the editor of Empires', () => {
  it('shows the game that the engine plays when none is named', () => {
    const { usual } = editors.get('empires-board');
    const tables = [
      {},
      { size: '4x3' },
      { values: '1-5' },
      { layout: '1 2 / 3 4' },
      { layout: 'KD 7S / 2H KC' },
      { layout: 'К♦ 7♠ / 2♥ К♣' },
      { layout: 'KD 7S / 2H KC', size: '2x2' },
    ];
    for (const attributes of tables) {
      assert.equal(
        usual(attributes).game,
        createGame(attributes).setup.game,
        JSON.stringify(attributes),
      );
    }
  });
});
