/**
 * The numbers from 0 up to, but not including, `length`. Map over this in place of `Array.from`,
 * which some old libraries replace with a function that does something else.
 */
export const range = (length: number): number[] => [...Array(length).keys()];
