// Runs the engine in two Web Workers. Plain hosts allow no shared memory, so a busy worker cannot be told to stop,
// and a browser may take seconds to end one. So a cancelled question runs on unheard while the other worker takes
// over. A worker is replaced only if it goes on too long, or if a question would have to wait for it.

const longestUnheard = 2000;
const longestWait = 100;

/** @typedef {{worker: Worker, busy: boolean, deadline: number}} Hand */

export class Thinker {
  /** @type {Hand[]} */
  #hands = [];
  /** @type {{waiting?: string, patience?: number, hand?: Hand, answer?: string}} The question that counts. */
  #task = {};

  /**
   * @param {WebAssembly.Module} module
   * @param {() => void} wake Called when there is a new answer.
   * @param {(cause: unknown) => void} fail
   */
  constructor(module, wake, fail) {
    this.module = module;
    this.wake = wake;
    this.fail = fail;
  }

  /** @param {string} question */
  ask = question => {
    this.cancel();
    this.hire(2);
    this.#task = { waiting: question, patience: window.setTimeout(() => this.#replace(this.#hands[0]), longestWait) };
    this.#dispatch();
  };

  cancel = () => {
    const { hand, patience } = this.#task;
    clearTimeout(patience);
    if (hand?.busy) hand.deadline = window.setTimeout(() => this.#replace(hand), longestUnheard);
    this.#task = {};
  };

  take = () => {
    const { answer } = this.#task;
    this.#task.answer = undefined;
    return answer;
  };

  /** @param {number} count How many workers there should be. */
  hire(count) {
    while (this.#hands.length < count) {
      const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
      const hand = { worker, busy: false, deadline: 0 };
      this.#hands.push(hand);
      worker.postMessage(this.module);
      worker.onerror = event => this.#hands.includes(hand) && this.fail(event.message ?? 'worker.js');
      worker.onmessage = ({ data }) => this.#hear(hand, data);
    }
  }

  /**
   * @param {Hand} hand
   * @param {{answer: string, final: boolean}} message
   */
  #hear(hand, { answer, final }) {
    hand.busy = !final;
    if (final) clearTimeout(hand.deadline);
    if (hand !== this.#task.hand) return this.#dispatch();
    this.#task.answer = answer;
    this.wake();
  }

  #dispatch() {
    const { waiting, patience } = this.#task;
    const hand = this.#hands.find(({ busy }) => !busy);
    if (!hand || !waiting) return;
    clearTimeout(patience);
    hand.busy = true;
    hand.worker.postMessage(waiting);
    this.#task = { hand };
  }

  /** @param {Hand} hand */
  #replace(hand) {
    clearTimeout(hand.deadline);
    hand.worker.terminate();
    this.#hands = this.#hands.filter(other => other !== hand);
    this.hire(2);
    this.#dispatch();
  }
}
