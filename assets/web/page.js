// Runs the game in the page: it takes a turn for each input and each time it asks for, and otherwise sleeps.
import { followHistory, linkedRecord, queryArguments } from './address.js';
import { alarm } from './alarm.js';
import { host } from './host.js';
import { listen } from './input.js';
import { mirror } from './mirror.js';
import { load } from './program.js';
import { primeSound, sound } from './sound.js';
import { refresh, storage } from './storage.js';
import { Thinker } from './thinker.js';

const surface = /** @type {HTMLElement} */ (document.querySelector('main'));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const touchOnly = matchMedia('(hover: none) and (pointer: coarse)');

/** @param {number[]} pixels */
function fit([width, height]) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // Exactly one pixel of the screen to each of the canvas, or it would be blurred.
  canvas.style.width = `${width / devicePixelRatio}px`;
}

/**
 * @param {Uint8ClampedArray<ArrayBuffer>} pixels
 * @param {Painting} painting
 */
function paint(pixels, { width, height, areas, background }) {
  fit([width, height]);
  const image = new ImageData(pixels, width, height);
  for (const area of areas) context.putImageData(image, 0, 0, ...area);
  document.documentElement.style.background = background;
  document.querySelector('[name=theme-color]')?.setAttribute('content', background);
}

/**
 * @param {Game} game
 * @param {() => void} wake
 */
function watchWindow(game, wake) {
  const catchUp = () => refresh().then(() => game.send({ type: 'return' }));
  const watchScale = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    wake();
    watchScale();
  }, { once: true });
  watchScale();
  addEventListener('resize', wake);
  touchOnly.addEventListener('change', wake);
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', () => {
    game.send({ type: document.visibilityState });
    if (!document.hidden) catchUp();
  });
}

/** Ends a task, so that none is long enough to hold the page up. */
const breathe = () => new Promise(resolve => {
  // Timers that follow one another are held back by 4 ms each, and messages are not.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(null);
});

/** After these a keyboard or a screen reader needs the elements at once. */
const urgent = new Set(['key', 'focus', 'activate']);

function viewport() {
  const units = [surface.clientWidth, surface.clientHeight].map(side => Math.max(side, 1));
  return { units, pixels: units.map(side => Math.ceil(side * devicePixelRatio)) };
}

/** Gives the canvas its memory while the program is still on its way. */
function readyCanvas() {
  fit(viewport().pixels);
  context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
}

/**
 * Gives the program its turns. Obeying an input, painting and mirroring are a task each.
 * @param {Awaited<ReturnType<load>>} program
 */
function loop(program) {
  /** @type {Record<'rehearse' | 'turn' | 'mirror', number>} */
  let callbacks;
  const surroundings = () => ({ ...viewport(), keyboard: game.hasKeyboard() });
  const reflect = () => program.call(callbacks.mirror, null);
  /** @type {(inputs: object[], showing: boolean) => boolean} */
  const turn = (inputs, showing) => {
    next.clear();
    const { usedKey, wait, atMenu } = program.call(callbacks.turn, { inputs, showing, ...surroundings() });
    if (wait !== null) next.set(wait);
    follow(atMenu);
    return usedKey;
  };
  const frame = () => {
    turn([], true);
    breathe().then(reflect);
  };
  const next = alarm(frame);
  const wake = () => next.set(0);
  /** @type {Game} */
  const game = {
    send(...inputs) {
      const usedKey = turn(inputs, false);
      wake();
      if (inputs.some(({ type }) => urgent.has(type))) reflect();
      return usedKey;
    },
    open(record) {
      const bytes = typeof record === 'string' ? new TextEncoder().encode(record) : record;
      program.lend(bytes, address => game.send({ type: 'open', address, size: bytes.length }));
    },
    hasKeyboard: () => !touchOnly.matches,
  };
  const follow = followHistory(game);

  async function start() {
    callbacks = program.call(0, { role: 'game', arguments: queryArguments(), languages: navigator.languages });
    await breathe();
    program.call(callbacks.rehearse, surroundings());
    await breathe();
    if (linkedRecord()) game.open(linkedRecord());
    else game.send();
    await breathe();
    frame();
  }
  return { game, wake, start };
}

/**
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {(cause: unknown) => void} fail Tells the player that the game cannot go on.
 */
export async function run(compiling, fail) {
  const stored = refresh();
  readyCanvas();
  const module = await compiling;
  /** @type {Parameters<load>[1]} */
  const functions = {};
  const program = await load(module, functions, fail);
  await stored;

  const { game, wake, start } = loop(program);
  const thinker = new Thinker(module, wake, fail);
  const { show, announce } = mirror(game);
  Object.assign(functions, thinker, storage(program.call), sound(program.bytes), host(game), {
    wake,
    announce,
    paint: (/** @type {Painting} */ painting) =>
      paint(program.bytes(painting.address, painting.width * painting.height * 4), painting),
    mirror: show,
  });

  await start();
  performance.mark('first-frame');
  listen(game, surface);
  watchWindow(game, wake);
  await breathe();
  thinker.hire(1);
  primeSound();
}
