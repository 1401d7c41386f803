import assert from 'node:assert/strict';
import axe from 'axe-core';
import { devices } from './rig.js';
import { visit } from './visits.js';

/** @param {import('./rig.js').Tab} tab */
async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate('axe.run()'));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}

for (const device of [devices.desktop, devices.phone]) {
  visit(`axe-core finds no violation at a width of ${device.viewport?.width}`, device, async tab => {
    for (const address of ['&lang=zh', '&play', '&play&rules=ultimate', '#a1 a2 b1 b2 c1']) {
      await assertAccessible(await tab.go(address));
    }
    for (const button of ['settings', 'games', 'learn', 'puzzles', 'help']) {
      await (await tab.go()).press(button);
      await assertAccessible(tab);
    }
  });
}

visit('each button lies where the log says that it is drawn', {}, async tab => {
  await tab.go('&play');
  for (const name of ['hint', 'menu']) {
    const logged = tab.log.findLast(line => line.startsWith(`button: ${name} `));
    assert.equal(`button: ${name} ${Object.values(await tab.button(name).boundingBox() ?? {}).join(' ')}`, logged);
  }
});

visit('a screen reader plays, and hears the moves, the coach and the result', devices.phone, async tab => {
  await tab.go('&o=human&board=15');
  await tab.button('play').dispatchEvent('click');
  const empty = await tab.cell('a1').getAttribute('aria-label');
  for (const move of 'a1 a2 b1 b2 c1 c2 d1 d2'.split(' ')) {
    await tab.cell(move).dispatchEvent('click');
    await tab.heard(new RegExp(move));
  }
  assert.notEqual(await tab.cell('a1').getAttribute('aria-label'), empty);
  await tab.button('hint').dispatchEvent('click');
  await tab.heard(/^Hint.*e1/);
  await tab.cell('e1').dispatchEvent('click');
  await tab.heard(/ wins/);
});

visit('the game\'s focus and the browser\'s are one', {}, async tab => {
  await tab.go('&play&o=human');
  const { keyboard } = tab.page;
  const focused = () => tab.page.locator(':focus').evaluate(({ dataset }) => dataset.name ?? dataset.cell);
  await tab.cell('a1').focus();
  await keyboard.press('ArrowRight');
  assert.equal(await focused(), 'b1');
  await keyboard.press('Enter');
  await tab.logged('move: x b1');
  const stops = await tab.page.locator('[data-name]:not([aria-disabled])')
    .evaluateAll(all => all.map(it => it.dataset.name));
  for (const name of stops) {
    await keyboard.press('Tab');
    assert.equal(await focused(), name);
  }
  await tab.button('menu').focus();
  await keyboard.press('Space');
  await tab.logged('scene: menu');
});

visit('a screen reader turns a chooser either way', {}, async tab => {
  await (await tab.go()).press('settings');
  const back = tab.page.locator('[data-back]').first();
  const chooser = tab.button(await back.getAttribute('data-back') ?? '');
  const first = await chooser.getAttribute('aria-label');
  await chooser.dispatchEvent('click');
  assert.notEqual(await chooser.getAttribute('aria-label'), first);
  await back.dispatchEvent('click');
  assert.equal(await chooser.getAttribute('aria-label'), first);
});
