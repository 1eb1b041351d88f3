// `instanceof` is false for a node of another document, and a page may move a widget into one.

export const isElement = (node: Node | null): node is Element => node?.nodeType === 1;

export const isText = (node: Node | null): node is Text => node?.nodeType === 3;

export const isShadowRoot = (node: Node): node is ShadowRoot =>
  node.nodeType === 11 && 'host' in node;
