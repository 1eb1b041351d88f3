import { errorsOf } from '../../core/errors.js';

export const problems = {
  'open-key':
    'a pupil who prints this page gets the answers; choose “teacher” to print them only when the address has ?answer-key',
};

export const problem = errorsOf(problems);
