// Without the loader, the page must add the scripts with the extras itself. One that has not come by
// the time that the page has loaded is missing.
import { errorsOf } from '../core/errors.js';
import { fetchers } from './extras.js';
import { en } from './messages/en-board.js';

const waitFor = (script: string) => () =>
  new Promise((resolve) => {
    const giveUp = () => resolve(errorsOf(en)('needs-script', { script }));
    if (document.readyState === 'complete') giveUp();
    else addEventListener('load', giveUp, { once: true });
  });

fetchers.other = waitFor('articles');
fetchers.classroom = waitFor('classroom');
