// Takes the place of Lit's css-tag.js in the classic scripts. Our elements make and adopt their own
// sheets from `cssText` (src/kit/adoption.ts), so Lit's sheets and its fallbacks would never run.
export const css = (strings, ...styles) => ({
  cssText: strings.reduce((all, next, index) => all + styles[index - 1].cssText + next),
});

export const unsafeCSS = (cssText) => ({ cssText });

export const getCompatibleStyle = (style) => style;

// Lit passes these on, and we use none of them.
export let adoptStyles, CSSResult, supportsAdoptingStyleSheets;
