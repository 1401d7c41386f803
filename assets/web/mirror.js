// What the canvas shows, as unseen elements that lie where things are drawn, for screen readers and scripts.

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const paragraph = (/** @type {string} */ textContent) => Object.assign(document.createElement('p'), { textContent });

/**
 * Changes no more than it must, so that a screen reader keeps its place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | false>} attributes
 */
function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @typedef {Item & {kind: 'name' | 'cell' | 'back', tabStop: boolean}} Shown `kind` names its data attribute. */

/**
 * A button; or a chooser's two arrows, of which the one that goes forward stands for the whole.
 * @param {Item} item
 * @returns {Shown[]}
 */
function partsOf(item) {
  /** @type {Shown} */
  const whole = { ...item, kind: 'name', tabStop: item.enabled };
  if (!item.backLabel) return [whole];
  const [left, top, , height] = item.box;
  const box = /** @type {Box} */ ([left, top, height, height]);
  return [whole, { ...item, kind: 'back', label: item.backLabel, box, tabStop: false, focused: false }];
}

/**
 * @param {HTMLElement} parent
 * @param {Shown[]} items
 * @returns {HTMLElement | undefined} The one with the focus.
 */
function mirrorItems(parent, items) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const old = new Map(children.map(child => [String(Object.entries(child.dataset)), child]));
  const elements = items.map(item => {
    const element = old.get(`${item.kind},${item.name}`) ?? document.createElement('div');
    const [left, top, width, height] = item.box;
    update(element, {
      role: 'button',
      [`data-${item.kind}`]: item.name,
      'aria-label': item.label,
      'aria-disabled': !item.enabled && 'true',
      'aria-pressed': item.on && 'true',
      tabindex: item.tabStop ? '0' : '-1',
      style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
    });
    return element;
  });
  arrange(parent, elements);
  return elements[items.findIndex(item => item.focused)];
}

/** @param {Game} game */
export function mirror(game) {
  let following = false;
  /** @type {HTMLElement | undefined} */
  let focused;
  let cursor = '';

  addEventListener('focusin', ({ target }) => {
    const name = target instanceof HTMLElement && (target.dataset.name ?? target.dataset.cell);
    if (name && !following && target !== focused) game.send({ type: 'focus', name });
  });

  return {
    /** @param {Description} description */
    show({ title, language, cells, buttons, texts }) {
      if (document.title !== title) document.title = byId('title').textContent = title;
      update(document.documentElement, { lang: language });
      const said = /** @type {HTMLElement[]} */ ([...byId('texts').children]);
      arrange(byId('texts'), texts.map((text, at) => (said[at]?.textContent === text ? said[at] : paragraph(text))));

      // The board is one stop for Tab, and the arrow keys move within it.
      cursor = (cells.find(cell => cell.focused) ?? cells.find(cell => cell.name === cursor) ?? cells[0])?.name;
      following = true;
      const cell = mirrorItems(byId('cells'), cells.map(it => ({ ...it, kind: 'cell', tabStop: it.name === cursor })));
      const button = mirrorItems(byId('buttons'), buttons.flatMap(partsOf));
      if ((cell ?? button) !== focused) (focused = cell ?? button)?.focus({ preventScroll: true });
      following = false;
    },

    /** @param {string} sentence */
    announce(sentence) {
      const log = byId('announcements');
      log.append(paragraph(sentence));
      if (log.childElementCount > 10) log.firstElementChild?.remove();
    },
  };
}
