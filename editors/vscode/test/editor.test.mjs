// End-to-end tests of the packed extension in real VS Code. All suites share one window, which takes long to start.
import { mkdirSync } from 'node:fs';
import { after, afterEach, before, describe } from 'node:test';
import { boardSuite } from './suites/board.mjs';
import { checkSuite } from './suites/check.mjs';
import { serverSuite } from './suites/server.mjs';
import { textSuite } from './suites/text.mjs';
import { toolsSuite } from './suites/tools.mjs';
import { Workbench } from './support/workbench.mjs';

describe('VS Code', () => {
  const workbench = new Workbench();
  before(() => workbench.start());
  after(() => workbench.stop());
  afterEach(async (test) => {
    if (test.passed === false) {
      mkdirSync('dist/failures', { recursive: true });
      await workbench.page.screenshot({ path: `dist/failures/${test.name.replace(/\W+/g, '-')}.png` });
    }
    await workbench.clear();
  });

  describe('text', () => textSuite(workbench));
  describe("author's tools", () => toolsSuite(workbench));
  describe('board panel', () => boardSuite(workbench));
  describe('server', () => serverSuite(workbench));
  describe('check from disk', () => checkSuite(workbench));
});
