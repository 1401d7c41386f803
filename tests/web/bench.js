import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './rig.js';

/** @param {string} text What `bench` prints. */
const figuresOf = text => ({
  speed: Number(text.match(/nodes per second: (\d+)/)?.[1]),
  signature: text.match(/signature: (\w+)/)?.[1],
});

export const nativeBench = () =>
  figuresOf(execFileSync(join(root, 'build/release/tictactoe-cli'), ['bench', '--lang', 'en'], { encoding: 'utf8' }));

/**
 * Runs `bench` in the site's own program.
 * @param {import('playwright-core').Page} page
 */
export const browserBench = async page => figuresOf(await page.evaluate(async () => {
  const { folder } = JSON.parse(document.getElementById('site')?.textContent ?? '');
  const { load } = await import(new URL(`${folder}/program.js`, location.href).href);
  const module = await WebAssembly.compile(await (await fetch(`${folder}/tictactoe.wasm`)).arrayBuffer());
  return (await load(module, {})).call(0, { role: 'bench' });
}));
