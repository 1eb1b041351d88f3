// The lint rules that keep subjects apart would pass unnoticed if their patterns matched nothing.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Linter } from 'eslint';
import { layers } from '../../scripts/layers.js';

const isRefused = (filename, code) =>
  new Linter()
    .verify(code, layers, `src/${filename}`)
    .some(({ ruleId }) => ruleId?.startsWith('no-restricted'));

describe('the linter', () => {
  for (const [file, refused, allowed] of [
    ['core/a.ts', "import '../kit/a.js'", "import './b.js'"],
    ['core/a.ts', 'document.title', 'Math.PI'],
    ['kit/a.ts', "import '../lessons/a.js'", "import '../core/a.js'"],
    ['kit/a.ts', "import '../index.js'", "import './index.js'"],
    ['kit/a.ts', "const tag = 'l-game-board'", "const tag = 'small-game'"],
    ['lessons/a.ts', 'const selector = `${a},quiz-question`', 'const selector = `${a}`'],
    ['builder/a.ts', "import '../subjects/a/b.js'", "import '../lessons/a.js'"],
    ['builder/a.ts', 'const empiresGame = 1', 'const game = 1'],
    ['builder/a.ts', 'const isLGame = 1', 'const fullGame = 1'],
    ['builder/a.ts', 'const isOurs = /digit-strength/', 'const isOurs = /puzzle/'],
    ['subjects/l-game/a.ts', "import '../../builder/a.js'", "import '../../kit/a.js'"],
    ['subjects/l-game/a.ts', "import '../strength/a.js'", "import './engine/a.js'"],
    ['subjects/empires/a.ts', "import '../l-game/a.js'", "import '../strength/a.js'"],
    ['subjects/empires/engine/a.ts', "import 'lit'", "import '../../../core/a.js'"],
    ['subjects/quiz/a.ts', "import '../../kit/widget.js'", "import '../../kit/index.js'"],
  ]) {
    it(`refuses ${refused} in ${file}`, () => {
      assert.deepEqual([isRefused(file, refused), isRefused(file, allowed)], [true, false]);
    });
  }
});
