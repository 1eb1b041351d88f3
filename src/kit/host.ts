import type { ReactiveControllerHost, ReactiveElement } from 'lit';

/** As much of an element as its helpers need. */
export type Host = ReactiveControllerHost & Pick<ReactiveElement, 'renderRoot' | 'ownerDocument'>;
