/** Adds to the `Boardlets` global, which every classic script on a page shares. */
export function expose(members: object): void {
  const page = globalThis as { Boardlets?: object };
  page.Boardlets = { ...page.Boardlets, ...members };
}
