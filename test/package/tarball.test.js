import assert from 'node:assert/strict';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { install, project, run } from '../support/npm.js';
import { borrowBrowser } from '../support/pages.js';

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
    install(folder, tarball);
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  it('holds the classic scripts, the builder and the licences, and no sources or tests', () => {
    const scripts = [
      'boardlets',
      'loader',
      'l-game',
      'builder',
      'builder-files',
      'embed',
      'frame',
      'xapi',
      'how-to-play',
      'articles',
      'classroom',
    ];
    const wanted = [
      ...[
        'LICENSE',
        'THIRD-PARTY-NOTICES.md',
        'dist/builder.html',
        'dist/embed.html',
        'dist/class.html',
        'dist/boardlets-wordpress.zip',
      ],
      ...scripts.map((name) => `dist/${name}.min.js`),
    ];
    assert.deepEqual(
      wanted.filter((path) => !files.includes(path)),
      [],
    );
    assert.deepEqual(
      files.filter((path) => /^(src|test)\//.test(path)),
      [],
    );
  });

  it('has message files that can be imported', () => {
    const printed = node(`
      import en from 'boardlets/dist/messages/en.json' with { type: 'json' };
      import ru from 'boardlets/dist/messages/ru.json' with { type: 'json' };
      console.log(en.hint, ru.hint, Object.keys(en).filter((key) => !(key in ru)).length);`);
    assert.equal(printed, 'Hint Подсказка 0');
  });

  it('has a script for each language that a module can import', () => {
    const printed = node(`
      import 'boardlets/dist/messages/de.min.js';
      console.log(globalThis[Symbol.for('boardlets.translations')].languages.get('de').hint);`);
    assert.equal(printed, 'Tipp');
  });

  it('adds How to play and its messages only when boardlets/how-to-play is imported', () => {
    const printed = node(`
      import en from 'boardlets/dist/messages/en.json' with { type: 'json' };
      const offered = () => Object.keys(globalThis[Symbol.for('boardlets.tutorials')]).sort();
      await import('boardlets');
      const before = offered().length;
      await import('boardlets/how-to-play');
      console.log(before, offered().join(), en['how-next']);`);
    assert.equal(printed, '0 empires-board,l-game-board Next');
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
    cpSync(join(project, 'test/fixtures/consumer.ts'), join(folder, 'consumer.ts'));
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022' };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    tool('tsc', '--project', folder, '--skipDefaultLibCheck');
  });

  describe('in a framework', () => {
    const MOVE = { move: 'b2 b3 c3 d3 c2-b1', player: 'red', source: 'api' };
    let apps, browser;

    before(async () => {
      apps = join(folder, 'apps');
      cpSync(join(project, 'test/fixtures/apps'), apps, { recursive: true });
      mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
      for (const name of ['react', 'react-dom', '@types/react', 'vue']) {
        const path = join('node_modules', name);
        symlinkSync(join(project, path), join(folder, path), 'junction');
      }
      // This checks the typings, with the wrong uses that each app lists, and writes its script.
      tool('tsc', '--project', apps);
      browser = await borrowBrowser();
    });
    after(() => browser?.close());

    /** A development build, since only that warns of a mismatch. */
    async function bundle(name) {
      const entry = join(apps, `${name}-client.js`);
      await build({
        root: apps,
        configFile: false,
        logLevel: 'error',
        define: {
          'process.env.NODE_ENV': '"development"',
          __VUE_OPTIONS_API__: 'true',
          __VUE_PROD_DEVTOOLS__: 'false',
          __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
        },
        // The build of Vue that compiles templates.
        resolve: { alias: [{ find: /^vue$/, replacement: 'vue/dist/vue.esm-bundler.js' }] },
        build: {
          minify: false,
          outDir: name,
          lib: { entry, name, formats: ['iife'], fileName: () => 'client.js' },
        },
      });
      return pathToFileURL(join(apps, name, 'client.js')).href;
    }

    async function hydrate(markup, script) {
      const page = await browser.open(`<div id="app">${markup}</div>`);
      const board = await page.locator('l-game-board').elementHandle();
      const warnings = [];
      page.on(
        'console',
        (message) => message.type() === 'warning' && warnings.push(message.text()),
      );
      await page.evaluate(
        (src) => document.head.append(Object.assign(document.createElement('script'), { src })),
        script,
      );
      await page.locator('main[data-ready=true]').waitFor();
      return { page, board, complaints: () => [...page.problems, ...warnings] };
    }

    const play = (board) => board.evaluate((element, { move }) => element.play(move), MOVE);
    const heard = async (page, id) =>
      JSON.parse(await page.locator(`#${id}:not(:empty)`).textContent());

    for (const name of ['react', 'vue']) {
      describe(name, () => {
        let markup, script;
        before(async () => {
          markup = run(apps, process.execPath, `${name}-server.js`);
          script = await bundle(name);
        });

        describe('hydrated', () => {
          let page, board, complaints;
          before(async () => {
            ({ page, board, complaints } = await hydrate(markup, script));
            await play(board);
          });
          after(() => page.close());

          it('receives move from the server’s own element', async () => {
            assert.deepEqual(await heard(page, 'heard'), MOVE);
            assert.equal(await board.evaluate((element) => element.isConnected), true);
          });

          it('keeps the options and the prose of a puzzle', async () => {
            const puzzle = page.locator('l-game-puzzle');
            await puzzle.getByRole('button', { name: 'A: L to' }).waitFor();
            assert.equal(await puzzle.getByRole('button', { name: 'Hint' }).count(), 0);
            await puzzle.evaluate((element) => element.answer('A'));
            await page.getByText('Corners are traps.').waitFor();
          });

          if (name === 'react') {
            it('attaches onmove only to what it renders on the client, as the guide says', async () => {
              assert.equal(await page.locator('#heard-by-prop').textContent(), '');
              await play(page.locator('#late'));
              assert.deepEqual(await heard(page, 'heard-by-prop'), MOVE);
            });
          }

          it('gives no warning', () => assert.deepEqual(complaints(), []));
        });

        it('would be heard if it did warn of a mismatch', async () => {
          const { page, complaints } = await hydrate(markup.replace('Corners', 'Edges'), script);
          await page.close();
          assert.match(complaints().join('\n'), /Hydration/);
        });
      });
    }
  });

  describe('has a custom-elements.json that', () => {
    const elements = () => {
      const file = join(folder, 'node_modules/boardlets/custom-elements.json');
      return JSON.parse(readFileSync(file, 'utf8')).modules.flatMap(({ declarations }) =>
        declarations.filter(({ tagName }) => tagName),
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
        'analysis annotate arrows at by-link computer controls ghost highlights hints how-to-play level marks messages mode moves people persist position present rules seed turn',
      );
      assert.equal(
        listed('l-game-puzzle', 'attributes'),
        'daily difficulty edition goal hints messages persist position rules seed target turn',
      );
      assert.equal(listed('puzzle-choice', 'attributes'), 'correct feedback move');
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

    it('gives each element’s definition a path that can be imported, and that defines it', () => {
      const printed = node(`
        import manifest from 'boardlets/custom-elements.json' with { type: 'json' };
        const defined = [];
        for (const { exports } of manifest.modules) {
          for (const { kind, name, declaration } of exports) {
            if (kind !== 'custom-element-definition') continue;
            const module = await import('boardlets/' + declaration.module);
            if (customElements.get(name) === module[declaration.name]) defined.push(name);
          }
        }
        console.log(defined.join());`);
      const tags = elements().map(({ tagName }) => tagName);
      assert.deepEqual([printed, tags.length], [tags.join(), 13]);
    });
  });

  it('satisfies publint', () => void tool('publint', '--strict', tarball));

  it('satisfies “Are the types wrong?”', () => void tool('attw', '--profile', 'esm-only', tarball));
});
