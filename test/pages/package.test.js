import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';

const project = fileURLToPath(new URL('../..', import.meta.url));

function run(cwd, command, ...args) {
  // On Windows npm is a script, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, shell, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Runs one of the project's own development tools. */
const tool = (...args) => run(project, 'npm', 'exec', '--no', '--', ...args);

describe('the packed package, installed elsewhere', () => {
  let folder, tarball, files;
  const node = (code) => run(folder, process.execPath, '--input-type=module', '--eval', code);

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'boardlets-user-'));
    const flags = ['--ignore-scripts', '--json', '--pack-destination', folder];
    const [packed] = JSON.parse(run(project, 'npm', 'pack', ...flags));
    tarball = join(folder, packed.filename);
    files = packed.files.map(({ path }) => path);
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball);
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  it('holds the classic scripts and the licence, and no sources or tests', () => {
    const wanted = ['LICENSE', 'dist/boardlets.min.js', 'dist/l-game.min.js'];
    assert.deepEqual(
      wanted.filter((path) => !files.includes(path)),
      [],
    );
    assert.deepEqual(
      files.filter((path) => /^(src|test)\//.test(path)),
      [],
    );
  });

  it('runs the engine in Node', () => {
    const printed = node(`
      import { evaluate, parsePosition } from 'boardlets/engine/l-game';
      console.log(JSON.stringify(evaluate(parsePosition('..oR/B.oR/B.RR/BB..'))));`);
    assert.deepEqual(JSON.parse(printed), { outcome: 'win', plies: 3 });
  });

  for (const entry of ['boardlets', 'boardlets/l-game']) {
    it(`lets a server import ${entry}, without making it look like a browser`, () => {
      const printed = node(`
        import { LGameBoard, LGamePuzzle, registerTranslation } from '${entry}';
        registerTranslation('de', { hint: 'Tipp' });
        console.log(LGameBoard.name, LGamePuzzle.name, typeof window, typeof document);`);
      assert.equal(printed, 'LGameBoard LGamePuzzle undefined undefined');
    });
  }

  it('type-checks in a strict TypeScript program', () => {
    copyFileSync(join(project, 'test/fixtures/consumer.ts'), join(folder, 'consumer.ts'));
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022' };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    tool('tsc', '--project', folder);
  });

  describe('has a custom-elements.json that', () => {
    const elements = () => {
      const file = join(folder, 'node_modules/boardlets/custom-elements.json');
      return JSON.parse(readFileSync(file, 'utf8')).modules.flatMap(({ path, declarations }) =>
        declarations.filter(({ tagName }) => tagName).map((element) => ({ ...element, path })),
      );
    };
    const listed = (tag, kind) => {
      const element = elements().find(({ tagName }) => tagName === tag);
      const names = element[kind].map(({ name }) => name);
      return names.sort().join(' ');
    };

    it('lists each element’s attributes', () => {
      assert.equal(
        listed('l-game-board', 'attributes'),
        'analysis computer controls hints level marks mode moves persist position rules seed turn',
      );
      assert.equal(
        listed('l-game-puzzle', 'attributes'),
        'difficulty goal hints position rules seed target turn',
      );
      assert.equal(listed('puzzle-choice', 'attributes'), 'correct move');
    });

    it('lists each element’s events', () => {
      assert.equal(
        listed('l-game-board', 'events'),
        'before-move game-over move position-change widget-error',
      );
      assert.equal(
        listed('l-game-puzzle', 'events'),
        'before-move move puzzle-answer puzzle-complete widget-error',
      );
    });

    it('points at modules that are in the package', () => {
      assert.deepEqual(
        elements()
          .map(({ path }) => path)
          .filter((path) => !files.includes(path)),
        [],
      );
    });
  });

  it('satisfies publint', () => void tool('publint', '--strict', tarball));

  it('satisfies “Are the types wrong?”', () => void tool('attw', '--profile', 'esm-only', tarball));
});
