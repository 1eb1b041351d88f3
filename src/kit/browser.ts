/**
 * True before Safari 16.4, Chrome 111 and Firefox 115, where a widget would be drawn wrongly or not
 * at all. Each test stands for one of them, in that order.
 */
export const isTooOld = (): boolean =>
  !(
    'adoptedStyleSheets' in document &&
    CSS.supports('color:color-mix(in srgb,red,red)') &&
    'toSorted' in []
  );
