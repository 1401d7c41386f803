// Prints the browser version's size, first frame, longest stall and engine speed. Run it on a quiet machine,
// after `./run.sh web build` and a native release build.
import { setTimeout as sleep } from 'node:timers/promises';
import { browserBench, nativeBench } from './bench.js';
import { devices, launch, serve, Tab } from './rig.js';

const runs = 7;
const host = await serve();
const browser = await launch();

/**
 * Each run has a new profile, so nothing is cached, and waits until Chromium has built the profile's window.
 * @param {string} name
 * @param {import('./rig.js').Device} device
 * @param {(tab: Tab) => Promise<number>} measure
 */
async function report(name, device, measure) {
  const values = [];
  for (let run = 0; run < runs; ++run) {
    const context = await browser.newContext({ locale: 'en', ...device });
    const tab = new Tab(await context.newPage(), host.url, device);
    await sleep(1500);
    values.push(Math.round(await measure(tab)));
    await context.close();
  }
  values.sort((a, b) => a - b);
  console.log(`${name}: median ${values[runs >> 1]}, from ${values[0]} to ${values[runs - 1]}`);
}

/** @param {Tab} tab */
async function firstFrame({ page, url }) {
  await page.goto(`${url}?play`, { waitUntil: 'commit' });
  await sleep(1000); // Playwright's own scripts would compete with the start.
  const drawnAt = () => performance.getEntriesByName('first-frame')[0]?.startTime;
  return (await page.waitForFunction(drawnAt)).jsonValue();
}

/**
 * Uses no locator, since Playwright's script for those would itself stall the page.
 * @param {Tab} tab
 * @param {string} selector
 */
async function click({ page }, selector) {
  const [x, y] = await page.evaluate(selector => {
    const box = /** @type {Element} */ (document.querySelector(selector)).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, selector);
  await page.mouse.click(x, y);
  await sleep(500);
}

/**
 * The longest task of the page from its load to the end of a review. The browser reports none under 50 ms.
 * @param {Tab} tab
 */
async function longestStall(tab) {
  await tab.page.addInitScript(() => new PerformanceObserver(list => {
    for (const task of list.getEntries()) console.log(`stall ${task.duration}`);
  }).observe({ type: 'longtask' }));
  await tab.page.goto(`${tab.url}?verbose&board=15&o=master&time=300`, { waitUntil: 'commit' });
  await sleep(1000);
  await click(tab, '[data-name=play]');
  for (const move of ['a1', 'o1', 'a15', 'o15', 'a8', 'o8', 'h1', 'h15']) {
    if (tab.log.some(line => line.startsWith('result: '))) break;
    await click(tab, `[data-cell=${move}]`);
    await tab.logged('move: o');
  }
  await sleep(3000);
  await click(tab, '[data-name=look_back]');
  await click(tab, '[data-name=menu]');
  return Math.max(0, ...tab.log.filter(line => line.startsWith('stall ')).map(line => Number(line.slice(6))));
}

for (const [name, device] of Object.entries({ desktop: devices.desktop, phone: devices.phone })) {
  await report(`${name}, ms to the first frame`, device, firstFrame);
  await report(`${name}, ms of the longest stall (0 if under 50)`, device, longestStall);
}
await report('engine, per cent of the native speed', devices.desktop, async tab => {
  const native = nativeBench();
  return 100 * (await browserBench((await tab.go()).page)).speed / native.speed;
});
console.log(`kB gzipped: ${Math.round(host.gzipped() / 1000)}`);

await browser.close();
host.close();
