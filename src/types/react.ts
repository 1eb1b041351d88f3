// Teaches React 19's JSX our tags: `import type {} from 'boardlets/react'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BoardletsEventMap } from '../kit/events.js';
import type { OptionsOf, Tag } from './options.js';

/** React passes `on` and the event's exact name: `onmove`, `onpuzzle-answer`. */
type Handlers = {
  [Type in keyof BoardletsEventMap as `on${Type}`]?: (event: BoardletsEventMap[Type]) => void;
};

type Elements = {
  [T in Tag]: DetailedHTMLProps<
    HTMLAttributes<HTMLElementTagNameMap[T]>,
    HTMLElementTagNameMap[T]
  > &
    OptionsOf<T> &
    Handlers;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX is a namespace
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into React's list
    interface IntrinsicElements extends Elements {}
  }
}
