// Connects the page's puzzle set to the learning platform around it, if there is one.
import { findApi } from '../lessons/reporting/scorm-api.js';
import { ScormSession } from '../lessons/reporting/scorm.js';

const set = document.querySelector('puzzle-set');
const api = findApi(window);

if (set && api) {
  const session = new ScormSession(set, api);
  set.addEventListener('puzzle-answer', ({ target, detail }) => {
    session.answered(target as Element, detail);
  });
  // A phone may drop a hidden page without another word.
  document.addEventListener('visibilitychange', () => session.commit());
  addEventListener('pagehide', () => session.finish());
}
