/** The words of the comments that stand just before a block of Markdown, such as `live`. */
export function commentsBefore(tokens, index) {
  const { type, content } = tokens[index - 1] ?? {};
  const words = type === 'html_block' && /^\s*<!-- (.+) -->\s*$/.exec(content)?.[1];
  return words ? [...commentsBefore(tokens, index - 1), words] : [];
}
