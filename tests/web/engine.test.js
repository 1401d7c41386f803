import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserBench } from './bench.js';
import { root } from './rig.js';
import { visit } from './visits.js';

visit('the search is the one that the native tests pin', {}, async tab => {
  const pinned = readFileSync(join(root, 'tests/text/bench_test.cpp'), 'utf8').match(/\b[0-9a-f]{8}\b/)?.[0];
  assert.ok(pinned);
  assert.equal((await browserBench((await tab.go()).page)).signature, pinned);
});
