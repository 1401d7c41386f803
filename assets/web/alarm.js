const frame = 16;

/**
 * Rings after a wait in milliseconds. A short one ends with the next frame, unless the page is hidden and gets none.
 * @param {() => void} ring It clears the alarm.
 */
export function alarm(ring) {
  /** @type {number[]} */
  const timers = [];
  let animation = 0;

  return {
    /** @param {number} wait */
    set(wait) {
      if (wait > frame || document.hidden) timers.push(window.setTimeout(ring, wait));
      else animation ||= requestAnimationFrame(ring);
    },
    clear() {
      timers.splice(0).forEach(timer => clearTimeout(timer));
      cancelAnimationFrame(animation);
      animation = 0;
    },
  };
}
