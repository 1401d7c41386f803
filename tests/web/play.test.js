import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { devices, until } from './rig.js';
import { catalogue, visit, words } from './visits.js';

for (const [name, device] of Object.entries(devices)) {
  visit(`${name}: a whole game, another, and back to the menu`, device, async tab => {
    await tab.go('&o=human');
    assert.equal(await tab.button('quit').count(), 0);
    await tab.press('play');
    await tab.play('a1 a2 b1 b2 c1');
    await tab.logged('result: x_won');
    await tab.press('again');
    await tab.play('b2');
    await tab.press('menu');
    await tab.logged('scene: menu');
  });

  visit(`${name}: one pixel of the canvas to each of the screen, after turning too`, device, async ({ page, url }) => {
    await page.goto(url);
    const { width, height } = /** @type {{width: number, height: number}} */ (device.viewport);
    for (const size of [{ width, height }, { width: height, height: width }]) {
      await page.setViewportSize(size);
      await page.waitForFunction(({ width, height }) => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
        const box = canvas.getBoundingClientRect();
        return Math.abs(box.width - width) < 1 && Math.abs(box.height - height) < 1 &&
          Math.abs(box.width * devicePixelRatio - canvas.width) < 0.1;
      }, size);
    }
  });
}

for (const device of [devices.phone, devices.landscape]) {
  visit(`buttons are large enough for a finger at a width of ${device.viewport?.width}`, device, async tab => {
    for (const address of ['', '&play', '&play&board=15', '#a1 a2 b1 b2 c1']) {
      await tab.go(address);
      const small = await tab.page.locator('[data-name]').evaluateAll(buttons => buttons
        .filter(({ clientWidth, clientHeight }) => Math.min(clientWidth, clientHeight) < 44)
        .map(button => button.outerHTML));
      assert.deepEqual(small, []);
    }
  });
}

visit('on small cells the first tap aims and the second places', devices.phone, async tab => {
  await tab.go('&play&board=15&o=human');
  await tab.touchCell('c3');
  await tab.touchCell('h8');
  await tab.play('h8');
  assert.equal(tab.log.filter(line => line.startsWith('move: ')).length, 1);
});

for (const game of ['board=3', 'board=15', 'rules=misere', 'rules=vanishing', 'rules=ultimate']) {
  visit(`the computer answers and the coach hints with ${game}`, {}, async tab => {
    await tab.go(`&play&${game}&o=master&time=100`);
    await tab.play('b2');
    await tab.logged('move: o');
    await tab.press('hint');
    await tab.heard(/^Hint/);
  });
}

visit('a long search neither holds up the page nor outlives its position', {}, async tab => {
  let ended = 0;
  tab.page.on('worker', worker => worker.on('close', () => ++ended));
  await tab.go('&board=15&o=master&time=600000&play');
  await tab.play('h8');
  await tab.press('new');
  await tab.play('h8'); // Both workers are now busy.
  await tab.page.evaluate(() => (location.hash = 'board 3 a1 a2 b1 b2'));
  await tab.logged('position: a1 a2');
  await tab.page.keyboard.press('h');
  await tab.heard(/^Hint.*c1/);
  assert.ok(!tab.log.some(line => line.startsWith('move: o')));
  await until(() => ended === 2);
});

visit('keys play, and those that the game has no use for stay the browser\'s', {}, async tab => {
  await tab.go('&o=human');
  await tab.page.keyboard.press('Enter');
  await tab.page.keyboard.press('Digit1');
  await tab.logged('move: x a1');
  await tab.page.keyboard.press('Numpad9');
  await tab.logged('move: o c1');
  const kept = (/** @type {{key: string, code: string, ctrlKey?: boolean}} */ key) =>
    tab.page.evaluate(key => dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })), key);
  assert.ok(await kept({ key: 'F5', code: 'F5' }));
  assert.ok(await kept({ key: 'r', code: 'KeyR', ctrlKey: true }));
  assert.ok(!await kept({ key: 'г', code: 'KeyU' }));
  await tab.page.keyboard.press('F11');
  await tab.page.waitForFunction(() => document.fullscreenElement);
});

visit('a move sounds, unless the game is muted', {}, async tab => {
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      console.log(`sound: ${this.buffer?.getChannelData(0).some(sample => sample > 0.01) ? 'heard' : 'silent'}`);
      start.call(this);
    };
  });
  await tab.go('&play&o=human&mute');
  await tab.play('a1 b2');
  await tab.page.keyboard.press('m');
  assert.ok(!tab.log.slice(0, tab.log.findLastIndex(line => line.startsWith('move'))).includes('sound: heard'));
  await tab.play('c3');
  await tab.logged('sound: heard');
});

visit('an idle page draws nothing and asks for no frames', {}, async tab => {
  await tab.page.addInitScript(() => {
    for (const [owner, name] of /** @type {[any, string][]} */ ([
      [CanvasRenderingContext2D.prototype, 'putImageData'], [window, 'requestAnimationFrame'], [window, 'setTimeout'],
    ])) {
      const original = owner[name];
      owner[name] = function (/** @type {unknown[]} */ ...values) {
        console.log(name);
        return original.apply(this, values);
      };
    }
  });
  await tab.go('&play&o=human&mute');
  await tab.play('b2');
  await tab.logged('putImageData');
  await until(async () => {
    const before = tab.log.length;
    await sleep(2000);
    return tab.log.length === before;
  });
});

visit('the language is the browser\'s, unless the address names one', { locale: 'zh-CN' }, async tab => {
  await tab.go();
  assert.equal(await tab.page.title(), catalogue('zh').title);
  assert.equal(await tab.page.getAttribute('html', 'lang'), 'zh');
  await tab.go('&lang=en');
  assert.equal(await tab.page.title(), words.title);
});

visit('a worker makes a puzzle', {}, async tab => {
  await (await tab.go()).press('puzzles');
  await tab.logged('scene: puzzle');
  await until(() => tab.log.some(line => /^position: \w/.test(line)));
});
