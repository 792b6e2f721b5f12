// Asking the server.
//
// A view never waits for an answer. It asks its questions and uses whichever replies
// are in; when another comes, it asks again. A reply is found only by its question, so a late
// one cannot be shown for a newer state. A question that is no longer asked is dropped, which ends
// its search on the server.

const UNREACHABLE = "The server does not answer. Is “gridproof serve” still running?";
const UNKNOWN = 503;

export class Questions {
  #open = new Map();
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * Run `consult(ask)`, and say whether all that it asked has been answered. `ask(route, question)`
   * gives a reply: it has a `record`, or an `error`, or as yet neither. An error is `unknown`
   * unless the question was at fault, and `exhausted` if the search reached a limit.
   */
  round(consult) {
    const asked = new Set();
    consult((route, question) => {
      const key = `${route} ${JSON.stringify(question)}`;
      if (!this.#open.has(key)) this.#open.set(key, this.#start(route, question));
      const reply = this.#open.get(key);
      asked.add(reply);
      return reply;
    });
    this.#drop((reply) => !asked.has(reply));
    return [...asked].every((reply) => reply.record || reply.error);
  }

  /** Have a route's questions asked anew, as when the same one should give another puzzle. */
  forget(route) {
    this.#drop((reply) => reply.route === route);
  }

  retry() {
    this.#drop((reply) => reply.error);
    this.#redraw();
  }

  #start(route, question) {
    const reply = { route, controller: new AbortController() };
    const { signal } = reply.controller;
    post(route, question, signal).then((outcome) => {
      if (signal.aborted) return;
      Object.assign(reply, outcome);
      this.#redraw();
    });
    return reply;
  }

  #drop(unwanted) {
    for (const [key, reply] of this.#open) {
      if (!unwanted(reply)) continue;
      reply.controller.abort();
      this.#open.delete(key);
    }
  }
}

async function post(route, question, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(question);
  try {
    const response = await fetch(`api/${route}`, { method: "POST", headers, body, signal });
    const record = await response.json();
    if (response.ok) return { record };
    const error = record.line ? `line ${record.line}: ${record.message}` : record.message;
    const exhausted = response.status === UNKNOWN;
    return { error, unknown: exhausted, exhausted };
  } catch {
    return { error: UNREACHABLE, unknown: true };
  }
}
