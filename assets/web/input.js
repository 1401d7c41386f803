// Keys, the mouse and fingers, for src/platform/web/window/events.cpp.

/** A finger that moves further than this, in CSS pixels, is dragging. */
const slack = 12;

/** SDL's name for a KeyboardEvent's key or code. */
const sdlName = (/** @type {string} */ name) =>
  name.replace(/^(Arrow|Key|Digit)(?=.)/, '').replace(/^Numpad/, 'Keypad ').replace(/^Enter$/, 'Return');

const placeOf = (/** @type {MouseEvent} */ event) => ({ x: Math.floor(event.pageX), y: Math.floor(event.pageY) });

/** @param {Game} game */
function listenToKeys(game) {
  addEventListener('keydown', event => {
    const control = event.ctrlKey || event.metaKey;
    // The browser itself moves the focus and pastes.
    const latin = /^[ -~]$/.test(event.key) ? event.key : sdlName(event.code);
    if (event.key === 'Tab' || (control && latin.toUpperCase() === 'V')) return;
    const { repeat, shiftKey: shift, altKey: alt } = event;
    const key = { key: sdlName(event.key), place: sdlName(event.code), control, shift, alt, repeat };
    if (game.send({ type: 'key', ...key })) event.preventDefault();
  });
}

/**
 * @param {Game} game
 * @param {HTMLElement} surface
 */
function listenToMouse(game, surface) {
  let pressed = false;
  const send = (/** @type {string} */ type, /** @type {MouseEvent} */ event) =>
    game.send({ type, ...placeOf(event), finger: false, clicks: event.detail, held: event.buttons === 1 });

  surface.onmousedown = event => {
    if (event.button !== 0) return;
    event.preventDefault(); // The game says where the focus goes.
    focus();
    pressed = true;
    send('down', event);
  };
  addEventListener('mouseup', () => setTimeout(() => (pressed = false))); // after the click that follows
  addEventListener('pointermove', event => event.pointerType === 'mouse' && send('move', event));
  surface.onmouseleave = () => game.send({ type: 'leave' });

  // A click with no press comes from a screen reader or a script.
  surface.onclick = ({ target }) => {
    const { name, cell, back } = /** @type {HTMLElement} */ (target).dataset;
    const chosen = name ?? cell ?? back;
    if (chosen && !pressed) game.send({ type: 'activate', name: chosen, direction: back ? -1 : 1 });
  };
}

/**
 * A tap counts when the finger lifts: only then does a browser allow sound, the clipboard and dialogs, and
 * only then is it known to be no pinch or back gesture.
 * @param {Game} game
 * @param {HTMLElement} surface
 */
function listenToFingers(game, surface) {
  /** @type {{start: PointerEvent, dragging: boolean} | undefined} */
  let touch;
  const input = (/** @type {string} */ type, /** @type {PointerEvent} */ event) =>
    ({ type, ...placeOf(event), finger: true, clicks: 1, held: true });

  surface.onpointerdown = event => {
    touch = event.pointerType !== 'mouse' && event.isPrimary ? { start: event, dragging: false } : undefined;
    if (touch) surface.setPointerCapture(event.pointerId); // The element under it may be replaced.
  };
  surface.onpointermove = event => {
    if (!touch) return;
    if (!touch.dragging && Math.hypot(event.pageX - touch.start.pageX, event.pageY - touch.start.pageY) > slack) {
      touch.dragging = true;
      game.send(input('down', touch.start));
    }
    if (touch.dragging) game.send(input('move', event));
  };
  surface.onpointerup = () => {
    if (touch && !touch.dragging) game.send(input('down', touch.start));
    touch = undefined;
  };
  surface.onpointercancel = () => (touch = undefined);
  surface.oncontextmenu = event => !touch || event.preventDefault();
  // Or the browser would repeat the tap as a click. The event goes to the touched element, even one that is gone.
  surface.addEventListener('touchstart', ({ target }) => {
    target?.addEventListener('touchend', event => event.cancelable && event.preventDefault(), { once: true });
  }, { passive: true });
}

/**
 * @param {Game} game
 * @param {HTMLElement} surface
 */
export function listen(game, surface) {
  listenToKeys(game);
  listenToMouse(game, surface);
  listenToFingers(game, surface);
}
