/** The bundler reads a finished script as text. */
declare module '*.min.js' {
  const source: string;
  export default source;
}
