import { newId, pause } from "./common.js";
import { kept } from "./drafts.js";

const WAITS = [4000, 8000, 16000, 32000];
const SAME_ACTION_WITHIN = 300_000;
const words = document.body.dataset;

/** A refusal by the console, whose message is fit to show. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const explain = (error) => (error instanceof Refusal ? error.message : words.failed);

/** One request, given up after `wait` milliseconds. */
export async function post(path, body, wait, headers = {}) {
  const json = !(body instanceof FormData || ArrayBuffer.isView(body));
  const response = await fetch(path, {
    method: "POST",
    headers: json ? { ...headers, "Content-Type": "application/json" } : headers,
    body: json ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout(wait),
  });
  if (response.ok) return response.json();
  if (response.status === 413) throw new Refusal(words.tooLarge, 413);
  throw new Refusal((await response.json()).error, response.status);
}

function describe(path, body) {
  if (ArrayBuffer.isView(body)) return newId();
  const fields = body instanceof FormData ? [...body].map(([name, value]) => [name, value.lastModified ?? value]) : body;
  return JSON.stringify([path, fields]);
}

/**
 * Does something once, however often it has to be sent: the console answers a repeated key from memory.
 * Someone who tries the same again by hand, after no answer came, sends the same key too, whatever else they
 * have done in between.
 */
export async function act(path, body = {}, onSlow = () => {}) {
  const unanswered = `unanswered ${describe(path, body)}`;
  const last = kept.get(unanswered);
  let mayBeDone = Boolean(last) && Date.now() - last.time < SAME_ACTION_WITHIN;
  const key = mayBeDone ? last.key : newId();
  kept.set(unanswered, { key, time: Date.now() });
  for (const wait of WAITS) {
    try {
      const answer = await post(path, body, wait, { "Idempotency-Key": key });
      kept.remove(unanswered);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) mayBeDone = true;
      if (!mayBeDone) kept.remove(unanswered);
      if (error instanceof Refusal || wait === WAITS.at(-1)) throw error;
      onSlow(words.slow);
      await pause(500);
    }
  }
}

/**
 * Sends what is typed in `field` through `send`, which says whether it worked. The field is free at once for
 * the next words, but its draft stays until then, and words that failed come back to it.
 */
export async function sendTyped(field, send) {
  const text = field.value;
  if (!text.trim()) return;
  field.value = "";
  if (!(await send(text))) field.value = [text, field.value].filter(Boolean).join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
