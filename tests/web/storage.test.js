import assert from 'node:assert/strict';
import { until } from './rig.js';
import { startOf, visit } from './visits.js';

visit('a game and a setting outlive their tab', {}, async (tab, { newTab }) => {
  await tab.go('&play&o=human');
  await tab.play('b2 a1');
  await tab.page.keyboard.press('m');
  await tab.saved('a1');
  await until(async () => /"muted": ?true/.test((await tab.stored('documents')).join()));
  await tab.page.close();
  const next = await (await newTab()).go();
  await next.press('continue');
  await next.logged('position: b2 a1');
  await next.page.keyboard.press('m');
  await until(async () => /"muted": ?false/.test((await next.stored('documents')).join()));
});

visit('two tabs keep each other\'s games', {}, async (tab, { newTab }) => {
  const tabs = [await tab.go('&play&o=human'), await (await newTab()).go('&play&o=human')];
  await Promise.all([tabs[0].play('a1 a2 b1 b2 c1'), tabs[1].play('c3 c2 b3 b2 a3')]);
  await until(async () => /c1.*a3|a3.*c1/s.test((await tab.stored('games')).join()));
  const opened = [];
  for (const game of ['game-1', 'game-2']) {
    await tab.go();
    await tab.press('games');
    await tab.logged('scene: games');
    await tab.press(game);
    opened.push(await tab.logged('position: '));
  }
  assert.deepEqual(opened.sort(), ['position: a1 a2 b1 b2 c1', 'position: c3 c2 b3 b2 a3']);
});

/** @type {Record<string, () => void>} */
const troubles = {
  denied: () => (IDBFactory.prototype.open = () => {
    throw new DOMException('', 'SecurityError');
  }),
  full: () => (IDBObjectStore.prototype.put = function () {
    Object.defineProperty(this.transaction, 'error', { value: new DOMException('', 'QuotaExceededError') });
    this.transaction.abort();
    return /** @type {any} */ (undefined);
  }),
};

for (const [trouble, cause] of Object.entries(troubles)) {
  visit(`with storage ${trouble}, play goes on and says so once`, {}, async tab => {
    await tab.page.addInitScript(cause);
    await tab.go('&play&o=human');
    await tab.play('a1 a2 b1 b2 c1');
    await tab.press('again');
    await tab.play('b2');
    const notices = tab.log.filter(line => line.startsWith('notice: '));
    assert.equal(notices.length, 1);
    assert.ok(notices[0].includes(startOf(`store.${trouble}`)));
  });
}

visit('a damaged document is set aside, not lost', {}, async tab => {
  await tab.go();
  await tab.page.evaluate(() => new Promise(resolve => {
    const opening = indexedDB.open('tictactoe');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('documents', 'readwrite');
      transaction.objectStore('documents').put('{"broken', 'settings.json');
      transaction.oncomplete = resolve;
    };
  }));
  await tab.go();
  await tab.logged(`notice: ${startOf('store.damaged')}`);
  assert.deepEqual(await tab.stored('set-aside'), [{ key: 'settings.json', text: '{"broken' }]);
});
