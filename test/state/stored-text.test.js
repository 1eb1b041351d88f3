import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { problem } from '../../dist/esm/core/save-problems.js';
import { StoredText } from '../../dist/esm/core/stored-text.js';
import { FakeStorage } from './support.js';

const failWith = (error) => () => {
  throw error;
};

function open(text, read = String) {
  const storage = new FakeStorage(text ? [['key', text]] : []);
  const stored = new StoredText('key', () => storage);
  const outcome = () => [storage.getItem('key'), stored.trouble?.code, stored.guarded];
  return { storage, stored, outcome, found: stored.read(read) };
}

describe('stored text', () => {
  it('is read, and then written again and again', () => {
    const { stored, found, outcome } = open('old');
    for (const text of ['new', 'newer']) stored.write(() => text);
    assert.deepEqual([open().found, found, outcome()], [null, 'old', ['newer', undefined, false]]);
  });

  it('is left intact if it could not be read, until it is overwritten on purpose', () => {
    const { stored, found, outcome } = open('old', failWith(problem('newer-save')));
    stored.write(() => 'new');
    assert.deepEqual([found, outcome()], [null, ['old', 'newer-save', true]]);
    stored.write(() => 'new', { overwrite: true });
    assert.deepEqual(outcome(), ['new', undefined, false]);
  });

  it('is left intact if another tab has changed it', () => {
    const { storage, stored, outcome } = open('old');
    storage.setItem('key', 'theirs');
    stored.write(() => 'ours');
    assert.deepEqual(outcome(), ['theirs', 'changed-elsewhere', true]);
  });

  it('is left intact if the new text cannot be made', () => {
    const { stored, outcome } = open('old');
    stored.write(failWith(problem('too-large', { limit: 1 })));
    assert.deepEqual(outcome(), ['old', 'too-large', false]);
  });

  it('reports full storage, and is written once there is room', (t) => {
    const { storage, stored, outcome } = open('old');
    t.mock.method(storage, 'setItem', failWith(new Error('Full')), { times: 1 });
    stored.write(() => 'new');
    assert.deepEqual(outcome(), ['old', 'storage-failed', false]);
    stored.write(() => 'new');
    assert.deepEqual(outcome(), ['new', undefined, false]);
  });

  it('reports storage that is switched off', () => {
    const stored = new StoredText('key', failWith(new Error('Denied')));
    assert.deepEqual([stored.read(String), stored.trouble.code], [null, 'storage-failed']);
  });
});
