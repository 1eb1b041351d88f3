// Connects the page's puzzle set to the learning platform around it.
import { findApi } from '../lessons/reporting/scorm/api.js';
import { Notice } from '../lessons/reporting/scorm/notice.js';
import { ScormSession } from '../lessons/reporting/scorm/session.js';
import { puzzlesOf } from '../lessons/set/steps.js';

/** Hints, typing, turning a step and starting again fire no event. */
const CHECK_EVERY_MS = 5000;

const set = document.querySelector('puzzle-set');

if (set) {
  const session = new ScormSession({ set, puzzles: () => puzzlesOf(set) }, () => findApi(window));
  const notice = new Notice(set, session);
  const report = () => {
    session.report();
    notice.update();
  };
  report();
  set.addEventListener('puzzle-answer', ({ target }) => {
    session.answered(target as Element);
    notice.update();
  });
  setInterval(() => {
    session.reportChanges();
    notice.update();
  }, CHECK_EVERY_MS);
  addEventListener('online', report);
  // A phone may drop a hidden page without another word.
  document.addEventListener('visibilitychange', report);
  addEventListener('beforeunload', (event) => {
    if (session.isWorkAtRisk) event.preventDefault();
  });
  addEventListener('pagehide', () => session.finish());
  // Back may bring the page out of the browser's cache, after it has finished.
  addEventListener('pageshow', () => notice.update());
}
