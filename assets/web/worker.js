// A Web Worker. Its first message is the compiled program, and each later one a question.
import { load } from './program.js';

/** @type {Promise<(question: string) => void> | undefined} */
let ready;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const program = await load(module, { post: answer => postMessage(answer) });
  const think = program.call(0, { role: 'worker' });
  return (/** @type {string} */ question) => program.call(think, question);
}

onmessage = ({ data }) => {
  if (ready) ready.then(think => think(data)).catch(reportError);
  else ready = start(data);
};
