// Runs the engine in Web Workers. Plain hosts allow no shared memory, so a busy worker cannot be told to stop.
// It is ended instead, and a spare that has already started takes its place.

/**
 * @param {WebAssembly.Module} module
 * @param {() => void} wake Called when there is a new answer.
 * @param {(cause: unknown) => void} fail
 */
export function thinker(module, wake, fail) {
  /** @type {Worker[]} The one in use, then the spare. */
  const workers = [];
  let busy = false;
  /** @type {string | undefined} */
  let latest;

  function hire() {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.postMessage(module);
    worker.onerror = event => workers.includes(worker) && fail(event.message ?? 'worker.js');
    worker.onmessage = ({ data }) => {
      if (worker !== workers[0]) return;
      latest = data.answer;
      busy = !data.final;
      wake();
    };
    workers.push(worker);
  }

  function cancel() {
    if (busy) workers.shift()?.terminate();
    busy = false;
    latest = undefined;
  }

  return {
    hire,
    cancel,
    /** @param {string} question */
    ask(question) {
      cancel();
      while (workers.length < 2) hire();
      workers[0].postMessage(question);
      busy = true;
    },
    take() {
      const answer = latest;
      latest = undefined;
      return answer;
    },
  };
}
