// Teaches Vue's templates our tags: `import type {} from 'boardlets/vue'`.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { BoardletsEventMap } from '../kit/events.js';
import type { OptionsOf, Tag } from './options.js';

type Camel<Name extends string> = Name extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<Camel<Rest>>}`
  : Name;

type Handlers = {
  [Type in keyof BoardletsEventMap as Camel<`on-${Type}`>]?: (
    event: BoardletsEventMap[Type],
  ) => void;
};

type Emits = { [Type in keyof BoardletsEventMap]: (event: BoardletsEventMap[Type]) => void };

type Elements = {
  [T in Tag]: new () => HTMLElementTagNameMap[T] & {
    $props: HTMLAttributes & PublicProps & OptionsOf<T> & Handlers;
    $emit: EmitFn<Emits>;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Vue's list
  interface GlobalComponents extends Elements {}
}
