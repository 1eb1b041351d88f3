/** Text with `{name}` gaps, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export const isMessage = (message: unknown): message is Message =>
  typeof message === 'string' ||
  typeof (message as { other?: unknown } | null | undefined)?.other === 'string';

export type Messages = Readonly<Partial<Record<string, Message>>>;

declare global {
  /** Each English table, under any name. A subject adds its own, and its keys are then known. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by merging
  interface BoardletsMessages {}
}

export type MessageKey = {
  [Name in keyof BoardletsMessages]: keyof BoardletsMessages[Name];
}[keyof BoardletsMessages];

/** A complete translation of one English table. */
export type Translation<English> = Record<keyof English, Message>;
