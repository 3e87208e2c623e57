// End-to-end tests of the packed extension in real VS Code. All suites share one window, which takes long to start.
import { mkdirSync } from 'node:fs';
import { after, afterEach, before, describe } from 'node:test';
import { pack } from '../../scripts/vsix.mjs';
import { arbiter, arbiterWasm } from '../support/programs.mjs';
import { Workbench } from '../support/workbench.mjs';
import { boardSuite } from './board.mjs';
import { checkSuite } from './check.mjs';
import { detailsSuite, picturesUrl } from './details.mjs';
import { encodingSuite } from './encoding.mjs';
import { jobsSuite } from './jobs.mjs';
import { languageSuite } from './language.mjs';
import { reviewSuite } from './review.mjs';
import { serverSuite } from './server.mjs';
import { textSuite } from './text.mjs';
import { toolsSuite } from './tools.mjs';
import { wasmSuite } from './wasm.mjs';

/** @param {'native' | 'node' | 'web'} host The native package, or the universal one in either extension host. */
export function allSuites(host) {
  const workbench = new Workbench(host);
  before(async () => {
    // Not dist/arbiter.vsix, which someone might install with the test's address in it.
    const vsix = `dist/under-test-${host}.vsix`;
    await pack({ packagePath: vsix, picturesUrl, ...(host === 'native' ? { program: arbiter } : { program: arbiterWasm, target: 'universal' }) });
    await workbench.start({ vsix });
  });
  after(() => workbench.stop());
  afterEach(async (test) => {
    if (test.passed === false) {
      mkdirSync('dist/failures', { recursive: true });
      await workbench.page.screenshot({ path: `dist/failures/${host}-${test.name.replace(/\W+/g, '-')}.png` });
    }
    await workbench.clear();
  });

  describe('text', () => textSuite(workbench));
  describe("author's tools", () => toolsSuite(workbench));
  describe('board panel', () => boardSuite(workbench));
  describe('exploring, reviewing and publishing', () => jobsSuite(workbench));
  describe('a review that ends late', () => reviewSuite(workbench));
  describe('encodings', () => encodingSuite(workbench));
  describe('server', () => serverSuite(workbench));
  describe('check from disk', () => checkSuite(workbench));
  describe('languages', () => languageSuite(workbench));
  if (host !== 'native') describe('WebAssembly', () => wasmSuite(workbench));
  describe("extension's page", () => detailsSuite(workbench));
}
