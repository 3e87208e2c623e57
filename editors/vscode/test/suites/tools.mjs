import assert from 'node:assert/strict';
import { it } from 'node:test';
import { until } from '../support/until.mjs';

export function toolsSuite(workbench) {
  it('formats the selected game, then the document, by the settings', async (test) => {
    const editor = await workbench.open('format.pgn', '1.e4   e5 (1...c5) 7.Ngf3 *\n\n1.d4 d5 *\n');
    await editor.press('Shift+End');
    await workbench.run('Format Selection');
    await editor.expectText('1. e4 e5 (1... c5) 2. Nf3 * 1.d4 d5 *');

    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.format.indentVariations': true });
    await until(async () => {
      await workbench.run('Format Document');
      assert.deepEqual((await editor.lines()).filter(Boolean), ['1. e4 e5', '  (1... c5)', '2. Nf3 *', '1. d4 d5 *']);
    });
  });

  for (const [shape, opening, filler, own] of [
    ['many games', '', '1.e4   e5 2.Nf3   Nc6\n3.Bb5 *\n\n'.repeat(1500), '1.a3   h6 2.Ra2 *\n\n'],
    ['one large game', '1.e4 ', '(1.d4   d5 2.c4\ne6)\n'.repeat(3000), '(1.a3   h6 2.Ra2)\n'],
  ]) {
    it(`keeps the cursor on its move when it formats ${shape}`, async () => {
      const editor = await workbench.open(`${shape.replaceAll(' ', '-')}.pgn`, opening + filler + own + filler);
      await workbench.page.locator('.breadcrumbs-control', { hasText: 'Chess game' }).waitFor();
      await editor.press('Control+g');
      await editor.type(`${filler.split('\n').length}:${own.indexOf('a2') + 1}`);
      await editor.press('Enter');
      await editor.expectText(/2\.Ra2/);
      await workbench.run('Format Document');
      await editor.expectText(/2\. Ra2/);
      await editor.type('#');
      await editor.expectText(/2\. R#a2/);
    });
  }

  it("finds a position in VS Code's own lists of references", async () => {
    const editor = await workbench.open('whose.pgn', '[White "Ann"]\n\n1. Nh3 d5 2. d4 *\n\n[White "Cy"]\n\n1. d4 d5 2. Nh3 *');
    const row = (list, text) => workbench.page.locator(`${list} .monaco-list-row`, { hasText: text });
    await editor.clickOn('d4');
    const board = await workbench.showBoard();
    await board.button('Find this position').click();
    await row('.ref-tree', /2\. Nh3/).dblclick();
    await board.expect('title', /Cy/);

    await workbench.run('Arbiter: List games with this position');
    await row('.sidebar', /2\. d4/).click();
    await board.expect('title', /Ann/);
    await workbench.run('View: Show Explorer');
  });

  it('converts a game to another notation', async () => {
    const editor = await workbench.open('convert.toguz', '1. 76(10) {first} 22(10) *\n');
    await editor.clickOn('76');
    await editor.applyAction('Convert this game to toguz-arena');
    await editor.expectText(/S7:9 -> N6 x10 K\+10 \{first\} .*N2:10 -> S2 x10 K\+10/);
    await editor.expectSquiggles(0);
  });

  it('promotes a variation', async () => {
    const editor = await workbench.open('promote.pgn', '1. e4 e5 (1... c5 2. c3) 2. Nf3 *\n');
    await editor.clickOn('c5');
    await editor.applyAction('Promote this variation');
    await editor.expectText('1. e4 c5 (1... e5 2. Nf3) 2. c3 *');
  });

  it('names a better Aether move, and puts the winning one first', async () => {
    const editor = await workbench.open('blunder.aether', '1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n');
    await editor.root.locator('.squiggly-hint').waitFor();
    await editor.hoverOver('[01] c3', /keeps the draw[^]*Exact value: win/);
    await editor.leaveHover();
    await editor.press('Control+End');
    await editor.type('3. ');
    await editor.acceptSuggestion(/win/);
    await editor.expectText(/ 3\. \[2\] a3 ⊕ d1$/);
  });

  it('lists the games, and finds a position by another move order', async () => {
    const games = ['[White "Ann"]\n[Black "Bo"]\n\n1. Nf3 d5 2. d4 *', '[White "Cy"]\n[Black "Di"]\n\n1. d4 d5 2. Nf3 *'];
    const editor = await workbench.open('orders.pgn', games.join('\n\n'));
    await workbench.pick('@Cy', /Cy.*Di/);
    await workbench.expectCursorAt(6, 1);
    await editor.press('Control+End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await workbench.run('Go to Definition');
    await workbench.expectCursorAt(4, 14);
  });
}
