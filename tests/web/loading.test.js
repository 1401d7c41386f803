import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { site, until } from './rig.js';
import { catalogue, startOf, visit } from './visits.js';

const folder = /** @type {string} */ (readdirSync(site).find(name => /^[0-9a-f]{12}$/.test(name)));
const kept = (/** @type {import('./rig.js').Tab} */ tab) =>
  tab.page.waitForFunction(() => navigator.serviceWorker.controller);

visit('all that a first visit fetches is at most 1,000 kB gzipped', {}, async (tab, { host }) => {
  await tab.go('&play');
  await tab.play('b2');
  await tab.logged('move: o');
  await kept(tab);
  assert.ok(host.gzipped() <= 1_000_000, `${host.gzipped()} bytes`);
});

visit('after one visit it plays with the host gone', {}, async (tab, { host }) => {
  await tab.go();
  await kept(tab);
  host.close();
  await tab.go('&play&lang=zh');
  await tab.play('b2');
  await tab.logged('move: o');
});

visit('it can be installed', {}, async tab => {
  await tab.go();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
});

visit('a new version runs at the next visit, offline too, with the game kept', {}, async (tab, { host, newTab }) => {
  await tab.go('&play&o=human');
  await tab.play('b2');
  await tab.saved('b2');
  await kept(tab);

  const { read } = host;
  const newer = '0123456789ab';
  host.read = async file => {
    const body = await read(file.replace(folder, 'gone').replace(newer, folder));
    if (file.endsWith('/page.js')) return Buffer.from(`${body}\nconsole.log('newer');`);
    return /^(index.html|offline.js)$/.test(file) ? Buffer.from(String(body).replaceAll(folder, newer)) : body;
  };
  const next = await (await newTab()).go();
  await next.logged('newer');
  await until(() => next.page.evaluate(async newer => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return (await caches.keys()).join().includes(newer) && !installing && !waiting && active?.state === 'activated';
  }, newer));
  host.close();
  await next.go();
  await next.logged('newer');
  await next.press('continue');
  await next.logged('position: b2');

  await tab.press('hint'); // The old tab can still start a worker of its own version.
  await tab.heard(/^Hint/);
  await until(() => tab.page.workers().length === 2);
  assert.equal(await tab.page.getByRole('alert').textContent(), '');
});

/** @type {[string, string, (body: Buffer) => Buffer | Promise<Buffer>, string][]} */
const faults = [
  ['the program is missing', 'tictactoe.wasm', () => Promise.reject(new Error()), 'page.not_loaded'],
  ['the program is cut short', 'tictactoe.wasm', body => body.subarray(0, 50_000), 'page.not_compiled'],
  ['a script is missing', 'input.js', () => Promise.reject(new Error()), 'page.not_loaded'],
];
for (const [fault, victim, spoil, key] of faults) {
  visit(`the page says so when ${fault}`, { locale: 'zh-TW' }, async ({ page, url }, { host }) => {
    const { read } = host;
    host.read = file => (file.endsWith(victim) ? read(file).then(spoil) : read(file));
    await page.goto(url);
    await page.getByRole('alert').getByText(startOf(key, catalogue('zh'))).waitFor();
  });
}

visit('the page says so when there is no WebAssembly', {}, async ({ page, url }) => {
  await page.addInitScript('delete window.WebAssembly');
  await page.goto(url);
  await page.getByRole('alert').getByText(startOf('page.no_wasm')).waitFor();
});
