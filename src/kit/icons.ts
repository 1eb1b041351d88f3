export const RETRY = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';
export const HINT = 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z';
export const TICK = 'm5 13 5 5 9-11';
export const CROSS = 'm6 6 12 12M18 6 6 18';
