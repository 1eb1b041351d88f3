// Runs in place of the builder or the embed page in a browser that is too old. See page.css.
document.documentElement.classList.add('too-old');

export {};
