import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { install, project, run } from '../support/npm.js';

describe('the last commit, installed from its git URL', () => {
  let folder, installed;
  const node = (code) => run(folder, process.execPath, '--input-type=module', '--eval', code);

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'boardlets-git-'));
    installed = join(folder, 'node_modules/boardlets');
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    const commit = run(project, 'git', 'rev-parse', 'HEAD');
    install(folder, `git+${pathToFileURL(project).href}#${commit}`);
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  it('has been built, with the files that the loader and the CDN fields name', () => {
    const { unpkg, jsdelivr } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const [parts] = /parts\/\w+/.exec(readFileSync(join(installed, 'dist/loader.min.js'), 'utf8'));
    const wanted = [
      unpkg,
      jsdelivr,
      `dist/${parts}/kit.js`,
      'dist/builder.html',
      'dist/esm/kit.d.ts',
    ];
    assert.deepEqual(
      wanted.filter((path) => !existsSync(join(installed, path))),
      [],
    );
  });

  it('runs', () => {
    const printed = node(`
      import { evaluate, parsePosition } from 'boardlets/engine/l-game';
      import { PuzzleWidget } from 'boardlets/kit';
      console.log(evaluate(parsePosition('..oR/B.oR/B.RR/BB..')).outcome, PuzzleWidget.name);`);
    assert.equal(printed, 'win PuzzleWidget');
  });

  it('leaves no development tool behind', () => {
    const names = readdirSync(join(folder, 'node_modules'));
    assert.deepEqual([names.includes('lit'), names.includes('typescript')], [true, false]);
  });
});
