export const $ = (selector) => document.querySelector(selector);

/** Strings among `children` become text nodes, so what people say is never read as markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const bubble = (className, who, text) =>
  element("p", { className: `bubble ${className}` }, element("small", {}, who), text);

/** A refusal by the server, whose message is fit to show. */
export class Refusal extends Error {}

export async function post(path, body = {}) {
  const binary = ArrayBuffer.isView(body);
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": binary ? "application/octet-stream" : "application/json" },
    body: binary ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
