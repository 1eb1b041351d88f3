import type { Editor } from '../kit/editor/editor.js';

/** What a subject's editor would say of a set. It is not among `editors`, which the gallery lists. */
export const setEditor: Editor = {
  usual: () => ({ view: 'steps', 'answer-key': 'off' }),
  // An author may type the percent sign, which the attribute does not take.
  withOption: (attributes, name, value) =>
    name === 'pass-mark'
      ? { ...attributes, [name]: value?.replace('%', '') || undefined }
      : undefined,
};
