export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector, parent = document) => [...parent.querySelectorAll(selector)];
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Strings among `children` become text nodes, so what people say is never read as markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const bubble = (className, who, text) =>
  element("p", { className: `bubble ${className}` }, element("small", {}, who), text);

const drawn = new WeakMap();

/** Whether `content` is new to `node`. Redrawing only then lets focus, selection and a tap under way survive. */
export function isNew(node, content) {
  const key = JSON.stringify(content);
  return drawn.get(node) !== key && Boolean(drawn.set(node, key));
}

export function fill(parent, items, draw) {
  if (!isNew(parent, items)) return false;
  parent.replaceChildren(...items.flatMap(draw).filter(Boolean));
  return true;
}
