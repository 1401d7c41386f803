import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { devices, until } from './rig.js';
import { startOf, visit, words } from './visits.js';

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

visit('a shared link opens the same game', clipboard, async (tab, { newTab }) => {
  await tab.go('#board 7x6 line 4 d4 c3 d3 c2 d2 c1 d1');
  await tab.press('share');
  await tab.logged(`notice: ${words['page.link_copied']}`);
  const link = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.origin + link.pathname + link.search, tab.url);
  const friend = await (await newTab()).go(link.hash);
  await friend.logged('position: d4 c3 d3 c2 d2 c1 d1');
  assert.equal(await friend.page.locator('[data-cell]').count(), 42);
});

visit('a bad link gets a message, as text', {}, async tab => {
  for (const link of ['#b2 b2', '#%E0%A4%A', '#<img src=x>']) {
    await tab.go(link);
    await tab.logged(`notice: ${startOf('notice.not_opened')}`);
    assert.equal(await tab.page.locator('img').count(), 0);
  }
});

visit('a bad option gets a message, and the good ones hold', {}, async tab => {
  for (const bad of ['time=soon', 'fbclid=1']) {
    await tab.go(`&${bad}&play&board=5`);
    assert.ok((await tab.logged(`notice: ${startOf('page.bad_option')}`)).includes(bad.split('=')[0]));
    assert.equal(await tab.page.locator('[data-cell]').count(), 25);
  }
});

visit('going back leads to the menu, and only then away', devices.phone, async tab => {
  await tab.go('&o=human');
  for (const leave of [() => tab.press('menu'), () => tab.page.goBack(), () => tab.press('menu')]) {
    await tab.press('play');
    await tab.logged('scene: play');
    await tab.page.waitForFunction(() => history.state === 'away');
    await leave();
    await tab.logged('scene: menu');
    await tab.page.waitForFunction(() => history.state === null);
  }
  await tab.page.goBack();
  assert.equal(tab.page.url(), 'about:blank');
});

visit('a link lasts through a reload, and is forgotten at the menu', {}, async tab => {
  await tab.go('#b2+a1');
  await tab.logged('position: b2 a1');
  await tab.page.reload();
  await tab.logged('position: b2 a1');
  await tab.press('menu');
  await until(() => !tab.page.url().includes('#'));
});

visit('a game is copied and pasted', clipboard, async tab => {
  await tab.go('&play&o=human');
  await tab.play('b2 a1');
  await tab.page.keyboard.press('Control+c');
  await until(async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).includes('b2 a1'));
  await tab.page.evaluate(() => navigator.clipboard.writeText('c3 c2'));
  await tab.page.keyboard.press('Control+v');
  await tab.logged('position: c3 c2');
});

visit('a dropped file opens, and one that is too large is refused', {}, async tab => {
  await tab.go();
  const drop = (/** @type {number} */ spaces) => tab.page.evaluate(spaces => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['a1 b2', ' '.repeat(spaces)], 'game.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, spaces);
  await drop(0);
  await tab.logged('position: a1 b2');
  await drop(5_000_000);
  assert.ok((await tab.logged('notice: ')).includes(words['error.too_large']));
});

visit('a saved file opens again', {}, async tab => {
  await tab.go('#board 9 line 5 e5 d4');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.page.keyboard.press('Control+s')]);
  const file = { name: download.suggestedFilename(), mimeType: '', buffer: await readFile(await download.path()) };
  await tab.logged('position: e5 d4');
  await tab.go();
  const choosing = tab.page.waitForEvent('filechooser');
  await tab.page.evaluate(() => {}); // by now the browser has heard that the dialog is awaited
  await tab.page.keyboard.press('Control+o');
  await (await choosing).setFiles(file);
  await tab.logged('position: e5 d4');
});
