import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { compareStrength, strength } from 'boardlets/engine/strength';
import fc from 'fast-check';
import { isStronger } from '../../support/plain-empires.js';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 1000 });
const anyBase = fc.integer({ min: 2, max: 36 });
const sign = (...args) => Math.sign(compareStrength(...args));

describe('digit strength', () => {
  for (const pair of ['49 129', '39 127', '99 159', '199 99', '4 33', '1000 0']) {
    const [a, b] = pair.split(' ').map(Number);
    it(`makes ${a} beat ${b}`, () => {
      assert.deepEqual([sign(a, b), sign(b, a), sign(a, a)], [1, -1, 0]);
    });
  }

  it('mirrors the digits behind the point', () => {
    assert.deepEqual(
      [129, 49, 70, 0, 129n].map((n) => strength(n)),
      [0.921, 0.94, 0.07, 0, 0.921],
    );
    assert.deepEqual(
      [strength(6, 2), strength(0x1f, 16), strength(35, 36)],
      [3 / 8, 241 / 256, 35 / 36],
    );
  });

  it('tells apart big numbers that differ only in their first digit', () => {
    assert.equal(sign(2n * 10n ** 400n + 7n, 10n ** 400n + 7n), 1);
    assert.equal(sign(129n, 129), 0);
    assert.equal(strength(2n ** 4000n + 3n, 2), 0.75);
  });

  it('agrees with a plain comparison in every base, however long the common ending', () => {
    const big = fc.bigInt(0n, 2n ** 80n);
    holds(big, big, anyBase, fc.nat(20), (x, y, base, places) => {
      const [a, b] = [x, y].map((n) => n * BigInt(base) ** BigInt(places) + 1n);
      assert.equal(sign(a, b, base), isStronger(a, b, base) - isStronger(b, a, base));
    });
  });

  it('orders small numbers as their quantities do', () => {
    holds(fc.nat(99_999), fc.nat(99_999), anyBase, (a, b, base) => {
      assert.equal(sign(a, b, base), Math.sign(strength(a, base) - strength(b, base)));
    });
  });

  it('refuses what is not an exact whole number, and bases beyond 2 to 36', () => {
    for (const n of [-1, -1n, 1.5, NaN, '7', undefined]) {
      assert.throws(() => strength(n), { code: 'not-whole' });
      assert.throws(() => compareStrength(1, n), { code: 'not-whole' });
    }
    assert.throws(() => strength(2 ** 53), { code: 'not-exact' });
    for (const base of [1, 37, 2.5]) {
      const message = `base: “${base}” is not a whole number from 2 to 36`;
      assert.throws(() => compareStrength(1, 2, base), { message });
    }
  });
});
