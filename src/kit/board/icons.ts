// The icons for going through a game or a lesson, which an A, B or C puzzle need not load.
export const BACK = 'm15 5-7 7 7 7';
export const FORWARD = 'm9 5 7 7-7 7';
export const PLAY = 'M7 5v14l12-7z';
export const NEW = 'M12 5v14M5 12h14';
export const UNDO = 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3';
export const REDO = 'm15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3';
export const FIRST = 'M6 5v14M18 5l-7 7 7 7';
export const LAST = 'M18 5v14M6 5l7 7-7 7';
export const PAUSE = 'M8 5v14M16 5v14';
export const QUESTION = 'M8 8a4 4 0 1 1 6 3.5c-1.3.7-2 1.5-2 3M12 19.5v.1';
