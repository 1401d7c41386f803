import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { devices, launch, root, serve, Tab } from './rig.js';

const browser = await launch();
after(() => browser.close());

/** @type {(language: string) => Record<string, string>} */
export const catalogue = language => {
  const folder = join(root, 'assets/lang', language);
  return Object.assign({}, ...readdirSync(folder).map(file => JSON.parse(readFileSync(join(folder, file), 'utf8'))));
};
export const words = catalogue('en');
/** An entry up to its first placeholder. */
export const startOf = (/** @type {string} */ key, entries = words) => entries[key].split('{')[0];

/**
 * A test with a host and a browser profile of its own. It fails on any uncaught error or request to another host.
 * @param {string} name
 * @param {import('./rig.js').Device} device
 * @param {(tab: Tab, more: {host: Awaited<ReturnType<serve>>, newTab: () => Promise<Tab>}) => Promise<void>} body
 */
export function visit(name, device, body) {
  test(name, async t => {
    const host = await serve();
    const context = await browser.newContext({ ...devices.desktop, locale: 'en-GB', ...device });
    t.after(() => context.close().then(host.close));
    /** @type {string[]} */
    const faults = [];
    context.on('weberror', error => faults.push(String(error.error().stack)));
    context.on('request', request => request.url().replace(/^blob:/, '').startsWith(new URL(host.url).origin) ||
      faults.push(request.url()));
    const newTab = async () => new Tab(await context.newPage(), host.url, device);
    await body(await newTab(), { host, newTab }).finally(() => assert.deepEqual(faults, []));
  });
}
