// Only src/builder/wording/ still imports these from here.
export { focusOn } from '../../kit/focus-on.js';
export { saveFile } from '../../kit/save-file.js';
