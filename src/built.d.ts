/** A finished classic script, as text. */
declare module 'built:*' {
  const source: string;
  export default source;
}

/** The files that the loader can fetch. */
declare module 'built:catalogue' {
  const catalogue: import('./loader/loader.js').Catalogue;
  export default catalogue;
}

/** The tag of every widget. */
declare module 'built:tags' {
  const tags: readonly string[];
  export default tags;
}
