import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import 'boardlets';
import { Draft } from '../../dist/esm/builder/draft.js';
import { FakeStorage, fixture } from './support.js';

const KEY = 'boardlets-builder';

class Storage extends FakeStorage {
  room = Infinity;

  get length() {
    return this.size;
  }

  key(index) {
    return [...this.keys()][index];
  }

  removeItem(key) {
    this.delete(key);
  }

  setItem(key, text) {
    if (text.length > this.room) throw new Error('Full');
    super.setItem(key, text);
  }
}

const puzzle = (prompt) => ({ tag: 'l-game-puzzle', attributes: {}, prompt });
const openTab = (storage) => new Draft(puzzle('Starter'), () => storage);

function write(draft, prompt) {
  draft.item.prompt = prompt;
  draft.commit();
  return draft;
}

/** The question now, and after each Undo. */
function promptsBack(draft) {
  const prompts = [draft.item.prompt];
  while (draft.canUndo) {
    draft.undo();
    prompts.push(draft.item.prompt);
  }
  return prompts;
}

describe('the builder’s draft', () => {
  it('undoes and redoes across reloads', () => {
    const storage = new Storage();
    write(openTab(storage), 'Lesson').replace(puzzle('Opened'));
    openTab(storage).undo();
    const draft = openTab(storage);
    assert.equal(draft.item.prompt, 'Lesson');
    draft.redo();
    assert.deepEqual(promptsBack(draft), ['Opened', 'Lesson', 'Starter']);
  });

  it('keeps replaced work through any number of later edits, within a bounded size', () => {
    const storage = new Storage();
    const draft = write(openTab(storage), 'Lesson');
    draft.replace(puzzle('Opened'));
    for (let edit = 0; edit < 110; edit++) write(draft, String(edit));
    for (let edit = 0; edit < 12; edit++) write(draft, `${edit}`.padEnd(60_000));
    assert.ok(storage.get(KEY).length < 500_000);
    const prompts = promptsBack(openTab(storage));
    assert.deepEqual([prompts[1].trim(), prompts.includes('Lesson')], ['10', true]);
  });

  it('gives up its small steps, and not the work, when storage is nearly full', () => {
    const storage = Object.assign(new Storage(), { room: 1500 });
    const draft = write(write(openTab(storage), 'a'.repeat(1000)), 'b'.repeat(1000));
    assert.equal(draft.store.trouble, null);
    assert.equal(openTab(storage).item.prompt, 'b'.repeat(1000));
  });

  describe('in two tabs', () => {
    function clash() {
      const storage = new Storage();
      const [first, second] = [openTab(storage), openTab(storage)];
      write(first, 'First');
      write(second, 'Second');
      assert.equal(second.store.trouble.code, 'changed-elsewhere');
      return { storage, second };
    }

    it('can undo saving over the other tab', () => {
      const { storage, second } = clash();
      second.overwrite();
      assert.deepEqual([...storage.keys()], [KEY]);
      assert.deepEqual(promptsBack(openTab(storage)).slice(0, 2), ['Second', 'First']);
    });

    it('can undo reloading to see the other tab’s work, and redo that', () => {
      const { storage } = clash();
      const reloaded = openTab(storage);
      assert.deepEqual([reloaded.item.prompt, reloaded.hasRecovered], ['First', true]);
      reloaded.undo();
      assert.equal(reloaded.item.prompt, 'Second');
      reloaded.redo();
      assert.deepEqual([reloaded.item.prompt, [...storage.keys()]], ['First', [KEY]]);
    });
  });

  it('gives each new set a key of its own', () => {
    const keys = [1, 2].map(() => {
      const draft = openTab(new Storage());
      draft.items.push(puzzle('Another'));
      draft.commit();
      return draft.set.persist;
    });
    assert.notEqual(keys[0], keys[1]);
  });

  it('takes up version 1, and can undo back to it', () => {
    const storage = new Storage([[KEY, fixture('builder-draft-1')]]);
    write(openTab(storage), 'Edited');
    assert.deepEqual(promptsBack(openTab(storage)), ['Edited', 'Which move is best?']);
  });

  it('opens version 2 with its steps', () => {
    const draft = openTab(new Storage([[KEY, fixture('builder-draft-2')]]));
    draft.redo();
    assert.deepEqual(promptsBack(draft), ['Undone', 'Opened', 'Lesson', 'Starter']);
  });
});
