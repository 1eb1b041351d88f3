import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages } from '../../scripts/build/languages.js';
import { englishFor, tables } from '../../scripts/build/tables.js';
import { faultsIn, messagesOf } from '../support/translations.js';

const english = englishFor('reader', 'teacher');

describe('the languages', () => {
  it('include the seven beside English', () => {
    for (const tag of ['ar', 'de', 'es', 'fr', 'pt', 'ru', 'zh'])
      assert.ok(languages.has(tag), tag);
  });

  it('give no key two meanings', () => {
    const keys = tables.flatMap(({ messages }) => Object.keys(messages));
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  });

  it('have sound plural forms in English too', () => {
    const isBare = ([, message]) => typeof message !== 'string' && !message.one;
    assert.deepEqual(Object.entries(messagesOf('en')).filter(isBare), []);
    assert.deepEqual(messagesOf('en'), english);
  });

  for (const [tag, own] of languages) {
    // A variety such as pt-PT holds only what differs from its language.
    const messages = { ...languages.get(tag.split('-')[0]), ...own };

    it(`have every key, gap and plural form in ${tag}`, () => {
      // The builder's own controls are translated wholly or not at all.
      const expected = 'b-title' in messages ? { ...english, ...englishFor('author') } : english;
      assert.deepEqual(faultsIn(tag, messages, expected), []);
    });

    it(`are published whole in ${tag}`, () => {
      assert.deepEqual(Object.keys(messagesOf(tag)), Object.keys(english));
      assert.equal(messagesOf(tag).hint, messages.hint);
    });

    it(`have no sentence left in English in ${tag}`, () => {
      const isSentence = (text) => /[a-z]+ [a-z]+ [a-z]+/i.test(text);
      const left = Object.keys(english).filter(
        (key) => messages[key] === english[key] && isSentence(english[key]),
      );
      assert.deepEqual(left, []);
    });
  }
});

describe('the check of a language', () => {
  const faultIn = (tag, message, original) => faultsIn(tag, { key: message }, { key: original })[0];
  const MOVES = { one: 'One move', other: '{count} moves' };

  it('finds a missing key and a stray one', () => {
    assert.deepEqual(faultsIn('de', { tip: 'Tipp' }, { hint: 'Hint' }), [
      'hint is missing',
      'tip is not a message',
    ]);
  });

  it('finds a lost gap, a misspelt one and a lost key cap', () => {
    assert.match(faultIn('de', 'Du bist dran.', '{player} to move.'), /lacks \{player\}/);
    assert.match(faultIn('de', '{spieler} zieht.', '{player} to move.'), /unknown gap \{spieler\}/);
    assert.match(faultIn('de', 'Enter wählt.', '[Enter] chooses.'), /\[keys\]/);
  });

  it('finds a missing plural form, and one that spells out a number which it does not always have', () => {
    assert.match(faultIn('ar', MOVES, MOVES), /lacks the form “zero”/);
    const russian = { one: 'Один ход', few: '{count}', many: '{count}', other: '{count}' };
    assert.match(faultIn('ru', russian, MOVES), /lacks \{count\} in “one”/);
    assert.equal(faultIn('de', { one: 'Ein Zug', other: '{count} Züge' }, MOVES), undefined);
  });
});
