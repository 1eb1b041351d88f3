export type Params = Readonly<Record<string, string | number>>;

/** Replaces each `{name}` in a template. */
export const fill = (template: string, params: Params): string =>
  template.replace(/\{(\w+)\}/g, (gap, name: string) => String(params[name] ?? gap));

/** Input that cannot be used. `code` and `params` say why, in a form that can be translated. */
export class BoardletsError extends Error {
  override readonly name = 'BoardletsError';

  /** Each script on a page has its own copy of this class, and errors pass between them. */
  static override [Symbol.hasInstance](value: unknown): value is BoardletsError {
    return value instanceof Error && value.name === 'BoardletsError';
  }

  constructor(
    readonly code: string,
    readonly params: Params,
    message: string,
    /** Where the fault is, outermost first: `['moves', '#3']`. */
    readonly path: readonly string[] = [],
  ) {
    super(message);
  }
}

const LONGEST_QUOTE = 60;

const shorten = (value: string | number) =>
  typeof value === 'string' && value.length > LONGEST_QUOTE
    ? `${value.slice(0, LONGEST_QUOTE)}…`
    : value;

/** Makes a function that builds the errors of one table of problems. */
export const errorsOf =
  <Code extends string>(templates: Record<Code, string>) =>
  (code: Code, params: Params = {}): BoardletsError => {
    // `text` quotes the input, which may be of any length.
    const shown = 'text' in params ? { ...params, text: shorten(params.text) } : params;
    return new BoardletsError(code, shown, fill(templates[code], shown));
  };

/** The same error, with one more place named in front. */
export const placed = (place: string, { code, params, message, path }: BoardletsError) =>
  new BoardletsError(code, params, `${place}: ${message}`, [place, ...path]);

/** Runs `read`, and names `place` in any complaint that it makes. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BoardletsError ? placed(place, error) : error;
  }
}

/** Runs `read`, and returns its complaint in place of throwing it. */
export function attempt<T>(read: () => T): T | BoardletsError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BoardletsError) return error;
    throw error;
  }
}
