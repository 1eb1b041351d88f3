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

/** The scripts and pages that an author may download, by their names. */
declare module 'built:files' {
  const files: import('./builder/exports/files.js').Files;
  export default files;
}

/** The lessons of the shipped courses, in each language. */
declare module 'built:lessons' {
  const lessons: readonly { key: string; lang: string; kicker: string; markup: string }[];
  export default lessons;
}

/** The tag of each language but English, with a variety before its language. */
declare module 'built:languages' {
  const languages: readonly import('./builder/description/languages.js').Language[];
  export default languages;
}

/** Every English message that a reader can be told. */
declare module 'built:english' {
  const english: import('./kit/language/messages.js').Messages;
  export default english;
}
