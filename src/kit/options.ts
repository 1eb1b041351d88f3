import type { PropertyDeclaration, ReactiveElement } from 'lit';
import { readSwitch } from '../core/options.js';

/** All that the kit, the builder and a link need to know about one option. */
export interface OptionDeclaration extends PropertyDeclaration {
  /** The words that it takes. The builder offers them as a menu. */
  readonly values?: readonly string[];
  /** The builder shows it at once, and not under More options. */
  readonly featured?: boolean;
  /** A generated puzzle fills it in, so it cannot be given together with `seed`. */
  readonly generated?: boolean;
  /** Changing it keeps the game or puzzle in progress. Changing any other starts again. */
  readonly live?: boolean;
  /** @internal Its notation has rows, which a line break may split. */
  readonly rows?: boolean;
  /** Checks a live option, which no engine is given. It throws if the value is wrong. */
  readonly read?: (name: string, value: unknown) => unknown;
}

/** Declares a field as an option: an attribute and a property. */
export const option =
  (declaration: OptionDeclaration = {}) =>
  (prototype: ReactiveElement, name: string): void =>
    (prototype.constructor as typeof ReactiveElement).createProperty(name, declaration);

export const ON_OR_OFF = ['on', 'off'];

/** Declares a live option that is on or off. */
export const switchOption = (fallback: boolean, more?: OptionDeclaration): OptionDeclaration => ({
  ...more,
  values: ON_OR_OFF,
  live: true,
  read: (name, value) => readSwitch(name, value, fallback),
});

export type DeclaredOption = OptionDeclaration & { name: string; attribute: string };

/** The options of an element class, inherited ones first. */
export const optionsOf = (element: object): DeclaredOption[] =>
  [...(element as typeof ReactiveElement).elementProperties]
    .filter(([, { state }]) => !state)
    .map(([key, declaration]) => {
      const name = String(key);
      const { attribute } = declaration;
      return {
        ...declaration,
        name,
        attribute: typeof attribute === 'string' ? attribute : name.toLowerCase(),
      };
    });
