// Takes the place of Lit's css-tag.js in the classic scripts. Our elements make and adopt their own
// sheets from `cssText` (src/kit/adoption.ts), so Lit's sheets and its fallbacks would never run.
export const css = (strings, ...styles) => ({
  cssText: strings.reduce((all, next, index) => all + styles[index - 1].cssText + next),
});

export const getCompatibleStyle = (style) => style;

export function adoptStyles() {
  throw new Error('Use createStyledRoot');
}

// Lit passes these on, and we use none of them.
export let CSSResult, supportsAdoptingStyleSheets, unsafeCSS;
