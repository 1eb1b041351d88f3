// Rewrites the two things in ES2022 that keep Safari 15, Chrome 85 and Firefox 90 from parsing a
// bundle, and so from saying why it stops. Rolldown's own targets will not do: they lower private
// fields too, which are slow and long in any other form, or else they lose the static blocks.
import { parseSync, Visitor } from 'rolldown/utils';
import { edited } from './edited.js';

export function inOlderSyntax(code) {
  const edits = [];
  new Visitor({
    StaticBlock({ start, end }) {
      edits.push([start, start + 'static'.length, `static #block${start} = (() =>`]);
      edits.push([end, end, ')();']);
    },
    Literal({ start, end, regex }) {
      if (!regex || !/\(\?<[=!]/.test(regex.pattern)) return;
      edits.push([start, end, `RegExp(${JSON.stringify(regex.pattern)}, '${regex.flags}')`]);
    },
  }).visit(parseSync('script.js', code).program);
  return edited(code, edits);
}
