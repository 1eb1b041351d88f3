// A browser compiles a function at once only if it stands in parentheses, and otherwise reads it
// twice. SWC drops them from a function that is called at once, which slows a bundle's start.
import { parseSync, Visitor } from 'rolldown/utils';
import { edited } from './edited.js';

/** A smaller function is not worth two bytes. */
const LEAST_LENGTH = 10_000;

export function withEagerCalls(code) {
  const edits = [];
  const visitor = new Visitor({
    CallExpression({ callee: { type, start, end } }) {
      if (type === 'FunctionExpression' && end - start >= LEAST_LENGTH)
        edits.push([start, start, '('], [end, end, ')']);
    },
  });
  visitor.visit(parseSync('script.js', code).program);
  return edited(code, edits);
}
