// What only the WebAssembly program does, or does in a way of its own.
import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { until } from '../support/until.mjs';

const lenient = JSON.stringify({ severity: { 'illegal-move': 'warning' } });
const filler = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *\n\n';
const archive = (megabytes) => `${filler.repeat((megabytes * 2 ** 20) / filler.length)}1. Ke3 *\n`;

export function wasmSuite(workbench) {
  const problem = (text) => workbench.page.locator('.markers-panel .monaco-list-row', { hasText: text });

  beforeEach(() => workbench.emptyWorkspace());

  function writeFolder(folder, files) {
    for (const [name, content] of Object.entries(files)) workbench.write(`${folder}/${name}`, content);
  }

  it('reads arbiter.json before the first verdict, and puts its faults on it', async () => {
    writeFolder('клуб 1', { 'arbiter.json': '{"severity": {"illegal-move": "warning"}, "notaton": "pgn"}' });
    await workbench.openTab('клуб 1/партия 1.pgn', '1. Ke3 *');
    await workbench.page.locator('.squiggly-warning').waitFor();
    await workbench.run('View: Focus Problems');
    await problem(/There is no setting "notaton"/).click();
    await workbench.page.locator('.editor-instance .view-line', { hasText: 'notaton' }).waitFor();
    await workbench.run('View: Toggle Panel Visibility');
  });

  it('says once that an engine cannot run, and goes on without it', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.engine.path': 'stockfish' });
    const editor = await workbench.open('alone.pgn', '');
    const board = await workbench.showBoard();
    await workbench.notification(/engine/i).waitFor();
    assert.equal(await workbench.notification(/engine/i).count(), 1);
    await workbench.run('Notifications: Clear All Notifications');
    for (const move of [['f2', 'f3'], ['e7', 'e5'], ['g2', 'g4'], ['d8', 'h4']]) await board.play(...move);
    await editor.expectText('1. f3 e5 2. g4 Qh4# 0-1');
    assert.equal(await workbench.notification(/engine/i).count(), 0);
  });

  it('does not ask for the path of an engine that could not run', async () => {
    await workbench.open('unreviewed.pgn', '1. e4 e5 *');
    const board = await workbench.showBoard();
    await board.button('Review this game').click();
    await workbench.notification(/Chess needs an engine/).waitFor();
    await workbench.run('Notifications: Clear All Notifications');
  });

  it('answers typing while it judges a large file', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'workbench.editorLargeFileConfirmation': 100 });
    const judging = workbench.page.locator('.statusbar-item', { hasText: /large\.pgn.*%|%.*large\.pgn|Checking large\.pgn/ });
    const editor = await workbench.open('small.pgn', '1. e4 e5 2. ');
    await editor.press('End');
    await workbench.page.locator('.tab', { hasText: 'small.pgn' }).dblclick();
    await workbench.openTab('large.pgn', archive(40));
    await judging.waitFor();
    await workbench.page.locator('.tab', { hasText: 'small.pgn' }).click();
    await editor.type('Nh');
    await editor.acceptSuggestion('Nh3');
    assert.ok(await judging.isVisible(), 'the answer came only after the large file');
    await workbench.expectErrorCount(1);
  });

  it('checks a folder as the native program would search it', async () => {
    const mistake = '1. Ke3 *\n';
    writeFolder('tree', {
      'packed.pgn.gz': gzipSync(mistake),
      'mild/arbiter.json': lenient,
      'mild/партия 1.pgn': mistake,
      '.hidden/a.pgn': mistake,
      'node_modules/a.pgn': mistake,
    });
    await workbench.run('Arbiter: Check workspace');
    await workbench.notification('2 games, 1 error, 1 warning').waitFor();
    await problem(/Ke3/).last().click();
    await workbench.page.locator('.editor-instance .view-line', { hasText: 'Ke3' }).waitFor();
    await workbench.page.locator('.tab.active', { hasText: 'партия 1.pgn' }).waitFor();
    await workbench.run('View: Toggle Panel Visibility');
  });

  it('ends the worker of a check that is cancelled', { skip: workbench.host !== 'web' && "Node's workers cannot be seen" }, async () => {
    writeFolder('endless', { 'a.pgn.gz': Buffer.concat(Array(500).fill(gzipSync(archive(4)))) });
    const workers = () => workbench.page.workers().length;
    const idle = workers();
    await workbench.run('Arbiter: Check workspace');
    await workbench.notification(/[1-9]\d* problems? so far/).waitFor();
    assert.equal(workers(), idle + 1);
    await workbench.notification('Checking the workspace').getByRole('button', { name: 'Cancel' }).click();
    await until(() => assert.equal(workers(), idle));
  });
}
