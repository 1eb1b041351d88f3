// The whole of class.html, which is one file so that a teacher can keep it anywhere.
import { pageTitleOf } from '../builder/description/description.js';
import { buildElement } from '../builder/description/dom.js';
import { decodeLink } from '../builder/description/link.js';
import '../builder/messages/en-links.js';
import '../kit/classroom/en.js';
import { ClassReport } from '../lessons/class/page/report.js';
import '../lessons/classroom/en.js';
import '../subjects/strength/classroom/en.js';
import './boardlets.js';

customElements.define('boardlets-class', ClassReport);

// Lessons may not import the builder, so the report is given the way to open its links.
document.querySelector('main')?.append(
  new ClassReport((fragment) => {
    const description = decodeLink(fragment);
    return { set: buildElement(description), title: pageTitleOf(description) };
  }),
);
