import catalogue from 'built:catalogue';
import { startLoader } from '../loader/loader.js';
import './shared/global.js';

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement) || !script.src) {
  throw new Error('Load loader.min.js with <script src>, and not as a module.');
}

const page = globalThis as Record<symbol, boolean | undefined>;
const STARTED = Symbol.for('boardlets.loader');

// Each snippet on a page may bring the loader, and one is enough. It waits until the page is
// parsed, so that it knows every tag before it chooses the files.
if (!page[STARTED]) {
  page[STARTED] = true;
  const start = () => startLoader(catalogue, script);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
  else start();
}
