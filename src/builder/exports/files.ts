import { addScript } from '../add-script.js';

/** The text of each of our scripts and pages, by its name. */
export type Files = Readonly<Record<string, string>>;

export const FILES = Symbol.for('boardlets.files');

let loading: Promise<unknown> | undefined;

/** They are several times the size of the builder, so they come only when a download needs them. Null if they do not. */
export async function filesFrom(address: string): Promise<Files | null> {
  await (loading ??= addScript(address));
  const files = (globalThis as Record<symbol, Files | undefined>)[FILES];
  if (!files) loading = undefined;
  return files ?? null;
}
