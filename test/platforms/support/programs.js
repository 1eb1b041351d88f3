import { existsSync } from 'node:fs';

/** The path of something that a test cannot do without. `remedy` says how to get it. */
export function need(path, remedy) {
  if (!existsSync(path)) throw new Error(`This test needs ${path}. ${remedy}`);
  return path;
}
