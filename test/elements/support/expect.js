import { chai, expect } from '@open-wc/testing';

const animationsIn = (root) =>
  [root, ...root.querySelectorAll('*')].flatMap(
    ({ shadowRoot }) => shadowRoot?.getAnimations() ?? [],
  );

// Contrast is judged at rest, and not while a notice fades in.
chai.Assertion.overwriteMethod(
  'accessible',
  (check) =>
    async function (...options) {
      for (const animation of animationsIn(this._obj)) animation.finish();
      await check.apply(this, options);
    },
);

export { expect };
