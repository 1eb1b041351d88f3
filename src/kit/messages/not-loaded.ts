/** The loader says this when nothing else will load, and is too small to hold a table of messages. */
export const NOT_LOADED = 'This could not be loaded. Check your connection, then reload the page.';
