import type { Message } from './messages.js';

/** A sentence in its forms for 1, 2 and 5, with `#` standing for the words that change. */
export const plural = (sentence: string, one: string, few: string, many: string): Message => ({
  one: sentence.replace('#', one),
  few: sentence.replace('#', few),
  other: sentence.replace('#', many),
});
