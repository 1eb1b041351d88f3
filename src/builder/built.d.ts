/** A finished classic script, as text. */
declare module 'built:*' {
  const source: string;
  export default source;
}
