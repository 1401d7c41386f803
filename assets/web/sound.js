// Plays the built-in sounds. A running AudioContext keeps the device awake, so it rests between sounds.

const quietSpell = 10_000;

/** Chromium starts its audio service for the first AudioContext, and holds up the page. An element does not wait. */
export function primeSound() {
  const silence = 'UklGRiUAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQEAAACA';
  new Audio(`data:audio/wav;base64,${silence}`).load();
}

/** @param {(address: number, size: number) => Uint8ClampedArray} bytes */
export function sound(bytes) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Map<number, Promise<AudioBuffer>>} By address. */
  const decoded = new Map();
  let rest = 0;

  /** @param {{address: number, size: number, volume: number}} request */
  async function play({ address, size, volume }) {
    // Until the first touch or key a browser holds sounds back, and would then play them all at once.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const audio = (context ??= new AudioContext());
    audio.resume();
    clearTimeout(rest);
    rest = window.setTimeout(() => audio.suspend(), quietSpell);
    if (!decoded.has(address)) decoded.set(address, audio.decodeAudioData(bytes(address, size).slice().buffer));
    const source = new AudioBufferSourceNode(audio, { buffer: await decoded.get(address) });
    source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
    source.start();
  }

  // With no device there is silence.
  return { play: (/** @type {Parameters<play>[0]} */ request) => void play(request).catch(() => {}) };
}
