// A plain host for the built site, and a visitor to it in the Chromium on PATH.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const site = join(root, 'build/web/site');

/** @typedef {import('playwright-core').BrowserContextOptions} Device */
/** @type {Record<'desktop' | 'phone' | 'landscape', Device>} */
export const devices = {
  desktop: { viewport: { width: 1100, height: 720 } },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true },
  landscape: { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2.625, isMobile: true, hasTouch: true },
};

/** How long to wait for anything, in milliseconds. */
const patience = Number(process.env.PATIENCE ?? 60_000);

export const launch = () => chromium.launch({
  executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic'],
});

/** Serves the site from a subfolder, with no header but the commonest types. */
export async function serve() {
  const folder = '/some/folder/';
  /** @type {Record<string, string>} */
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
  /** @type {Map<string, Buffer>} */
  const served = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', host.url).pathname;
    const file = path.slice(folder.length) || 'index.html';
    const body = path.startsWith(folder) && await host.read(file).catch(() => undefined);
    if (body) served.set(file, body);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(file)] ?? 'application/octet-stream' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}${folder}`,
    /** The size of all the files that have been asked for. */
    gzipped: () => [...served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0),
    /** @type {(file: string) => Promise<Buffer>} A test may put another in its place. */
    read: file => readFile(join(site, file)),
    close: () => void server.close().closeAllConnections(),
  };
  return host;
}

/**
 * @template Value
 * @param {() => Value | Promise<Value>} find
 * @param {() => string} [what]
 */
export async function until(find, what = () => String(find)) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(20)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`never happened: ${what()}`);
}

/** One tab, which knows the game by the names in its log. */
export class Tab {
  /** @type {string[]} */
  log = [];
  #read = 0;

  /**
   * @param {import('playwright-core').Page} page
   * @param {string} url
   * @param {Device} device
   */
  constructor(page, url, device) {
    this.page = page;
    this.url = url;
    this.device = device;
    page.setDefaultTimeout(patience);
    page.on('console', message => this.log.push(message.text()));
  }

  /** @param {string} address What follows `?verbose`. */
  async go(address = '') {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.url}?verbose${address}`);
    await this.button('').waitFor();
    return this;
  }

  /**
   * Waits for a line after the last one that was waited for.
   * @param {string} start
   */
  async logged(start) {
    const find = () => 1 + this.log.findIndex((line, index) => index >= this.#read && line.startsWith(start));
    this.#read = await until(find, () => `${start}\n${this.log.filter(line => !line.startsWith('button')).join('\n')}`);
    return this.log[this.#read - 1];
  }

  heard = (/** @type {RegExp} */ text) => this.page.locator('[aria-live]').getByText(text).first().waitFor();
  button = (/** @type {string} */ name) => this.page.locator(`[role=button][data-name${name && `="${name}"`}]`).first();
  cell = (/** @type {string} */ name) => this.page.locator(`[data-cell="${name}"]`);
  #touch = (/** @type {import('playwright-core').Locator} */ it) => (this.device.hasTouch ? it.tap() : it.click());
  press = (/** @type {string} */ name) => this.#touch(this.button(name));
  touchCell = (/** @type {string} */ name) => this.#touch(this.cell(name));

  /** @param {string} moves */
  async play(moves) {
    for (const move of moves.split(' ')) {
      await this.touchCell(move);
      assert.match(await this.logged('move: '), new RegExp(` ${move}$`));
    }
  }

  /**
   * All the texts in one table of the game's database.
   * @param {string} table
   * @returns {Promise<string[]>}
   */
  stored = table => this.page.evaluate(table => new Promise(resolve => {
    const opening = indexedDB.open('tictactoe');
    opening.onsuccess = () => {
      const all = opening.result.transaction(table).objectStore(table).getAll();
      all.onsuccess = () => resolve(all.result);
      opening.result.close();
    };
  }), table);

  /** @param {string} text */
  saved = text => until(async () => (await this.stored('documents')).join().includes(text), () => `saving ${text}`);
}
