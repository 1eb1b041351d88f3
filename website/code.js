// Blocks of code: highlighted for reading, and made ready to run as live examples.
import { generate, parse, walk } from 'css-tree';
import highlighter from 'highlight.js';

highlighter.registerAliases('vue', { languageName: 'xml' });

/** It scrolls sideways, so the keyboard must be able to reach it. */
export function codeBlock(code, name) {
  const language = highlighter.getLanguage(name) ? name : 'text';
  const { value } = highlighter.highlight(code.trimEnd(), { language });
  return `<div class="code"><pre tabindex="0"><code>${value}</code></pre></div>\n`;
}

/** Keeps an example's styles from the other widgets on its page. */
function confine(css, scope) {
  const sheet = parse(css);
  walk(sheet, {
    visit: 'Rule',
    enter(rule) {
      if (this.atrule?.name === 'keyframes') return;
      const selectors = rule.prelude.children
        .toArray()
        .map((selector) => `${scope} ${generate(selector)}`.replace(/ (:root|html|body)\b/, ''));
      rule.prelude = { type: 'Raw', value: selectors.join() };
    },
  });
  return generate(sheet);
}

/** The code, and then what it makes. The page has the loader, so the example's scripts are cut. */
export function liveExample(code, number) {
  const markup = code
    .replace(/<script\b.*?<\/script\s*>\n?/gis, '')
    .replace(/(?<=<style\b[^>]*>).*?(?=<\/style)/gis, (css) =>
      confine(css, `[data-example="${number}"]`),
    );
  return `<div class="example">${codeBlock(code, 'html')}
<p class="example-label">Live example</p>
<div class="live" data-example="${number}">${markup}</div></div>\n`;
}
