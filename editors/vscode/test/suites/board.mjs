import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { it } from 'node:test';
import { arbiter, stockfish } from '../support/programs.mjs';
import { TextEditor } from '../support/textEditor.mjs';
import { until } from '../support/until.mjs';

export function boardSuite(workbench) {
  const noEngine = workbench.host !== 'native' && 'WebAssembly runs no engine';

  async function openWithBoard(name, text) {
    const editor = await workbench.open(name, text);
    return [editor, await workbench.showBoard()];
  }

  it('writes chess moves, each as one undo step, and saves them', async () => {
    const [editor, board] = await openWithBoard('clicks.pgn', '');
    await board.cell('e2').click();
    await until(async () => assert.equal(await board.frame.locator('.cell.target').count(), 2));
    await board.play('e4');
    await board.play('e7', 'e5');
    await board.cell('g1').dragTo(board.cell('f3'));
    await editor.expectText('1. e4 e5 2. Nf3');
    await editor.press('Control+s');
    await until(() => assert.equal(readFileSync(`${workbench.server.workspace}/clicks.pgn`, 'utf8'), '1. e4 e5 2. Nf3'));

    await editor.press('Control+z');
    await editor.expectText('1. e4 e5');
    await editor.clickOn('e4');
    await editor.press('Control+z');
    await editor.expectText('1. e4');
  });

  it('promotes, undoes, redoes and saves by its buttons', async () => {
    const [before, after] = ['1. e4 e5 (1... c5 2. c3) 2. Nf3 *', '1. e4 c5 (1... e5 2. Nf3) 2. c3 *'];
    const [editor, board] = await openWithBoard('buttons.pgn', before);
    await editor.clickOn('c3');
    await board.expect('caption', /c3/);
    await board.button('Promote').click();
    await editor.expectText(after);
    await editor.press('ArrowLeft');
    await board.expect('caption', /^1\.\.\. c5/);
    await editor.press('p');
    await workbench.notification('no variation').waitFor();
    await board.button('Undo').click();
    await editor.expectText(before);
    await board.button('Redo').click();
    await editor.expectText(after);
    await board.button('Save').click();
    await until(() => assert.equal(readFileSync(`${workbench.server.workspace}/buttons.pgn`, 'utf8').trim(), after));
  });

  it('says that a file is read-only by its permissions', { skip: workbench.host === 'web' && 'the web sees no permissions' }, async () => {
    const [, board] = await openWithBoard('locked.pgn', '');
    chmodSync(`${workbench.server.workspace}/locked.pgn`, 0o444);
    await board.focus();
    await board.expect('readOnly', /read-only/);
    await workbench.open('unlocked.pgn', '');
    await board.part('readOnly').waitFor({ state: 'hidden' });
  });

  it('says that a file is read-only by a setting or a command', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    const [editor, board] = await openWithBoard('kept/session.pgn', '');
    await board.part('readOnly').waitFor({ state: 'hidden' });
    workbench.server.changeSettings({ 'files.readonlyInclude': { 'kept/**': true } });
    await board.expect('readOnly', /read-only/);
    workbench.server.changeSettings({});
    await board.part('readOnly').waitFor({ state: 'hidden' });

    await workbench.run('File: Set Active Editor Read-only in Session');
    await board.cell('e2').dragTo(board.cell('e4'));
    await board.expect('readOnly', /read-only/);
    await editor.expectText('');
    await workbench.focusFirstGroup();
    await workbench.run('File: Set Active Editor Writeable in Session');
    await board.play('d2', 'd4');
    await board.part('readOnly').waitFor({ state: 'hidden' });
  });

  it('opens once, after two quick commands and after a reload', async () => {
    const { page } = workbench;
    const boards = page.locator('.tab', { hasText: /^Board/ });
    await workbench.open('once.pgn', '1. e4 *');
    await page.locator('.editor-actions [aria-label^="Show board"]').evaluate((button) => {
      button.click();
      button.click();
    });
    await workbench.webview().locator('#game').waitFor();
    assert.equal(await boards.count(), 1);

    // Behind another tab, where a reload does not wake it.
    await workbench.run('View: Join All Editor Groups');
    await page.locator('.tab', { hasText: /^once/ }).click();
    await workbench.reload();
    await boards.waitFor();
    const board = await workbench.showBoard();
    await board.cell('e4').waitFor();
    assert.equal(await boards.count(), 1);

    await workbench.reload();
    await workbench.showBoard();
    await board.cell('e4').waitFor();
    assert.equal(await boards.count(), 1);
  });

  it('keeps a board in the prose of a lesson, and has one in an empty block', async () => {
    const [editor, board] = await openWithBoard('prose.md', 'First\n\n```pgn\n1. e4 e5\n```\n\nThen\n\n```toguz\n\n```\n');
    await board.expect('position', /^rnbqkbnr\/pppppppp\/8\/8\/8\/8\//);
    await editor.clickOn('Then');
    await board.expect('position', /\/4p3\/4P3\//);
    assert.equal(await board.frame.locator('.cell.movable').count(), 0);
    await editor.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    await board.cell('S6').waitFor();
    await board.play('S6');
    await editor.expectText(/```toguz (1\. )?S6:9 -> N5 x10 K\+10 ```$/);
  });

  it('goes on in the new file after it saves an untitled game', async () => {
    const other = await workbench.open('bystander.pgn', '');
    await workbench.run('File: New Untitled Text File');
    await workbench.run('Change Language Mode');
    await workbench.pick('Chess', 'Chess');
    const board = await workbench.showBoard();
    await board.play('e2', 'e4');
    await other.press('Control+s');
    const saved = await workbench.acceptSaveDialog('.pgn');
    await workbench.page.locator('.tab', { hasText: `Board: ${basename(saved)}` }).waitFor();

    await board.play('e7', 'e5');
    await new TextEditor(workbench.page, basename(saved)).expectText('1. e4 e5');
    await other.press('Control+s');
    await until(() => assert.equal(readFileSync(saved, 'utf8'), '1. e4 e5'));
    await workbench.page.locator('.tab', { hasText: 'bystander.pgn' }).click();
    await other.expectText('');
  });

  it('carries no half-made or late move into another file', async () => {
    const [, board] = await openWithBoard('first.pgn', '');
    await board.cell('e2').click();
    await board.frame.locator('.cell.target').first().waitFor();
    const second = await workbench.open('second.pgn', '');
    await board.frame.locator('.cell.target').first().waitFor({ state: 'detached' });

    // The page as it is between a change of file and its redrawing. The flip only fetches a board to replay.
    await board.part('picture').evaluate(
      (picture) =>
        new Promise((resolve) => {
          const replay = ({ data }) => {
            if (data.type !== 'board') return;
            window.removeEventListener('message', replay);
            window.dispatchEvent(new MessageEvent('message', { data: { ...data, file: data.file.replace('second', 'first') } }));
            for (const name of ['e2', 'e4']) {
              const cell = picture.querySelector(`[data-cell="${name}"]`);
              for (const type of ['pointerdown', 'pointerup']) cell.dispatchEvent(new PointerEvent(type, { bubbles: true }));
            }
            resolve();
          };
          window.addEventListener('message', replay);
          document.getElementById('flip').click();
        }),
    );
    await until(() => board.play('d2', 'd4'));
    await second.expectText('1. d4');
  });

  it('writes toguz and Aether moves', async () => {
    const [toguz, board] = await openWithBoard('clicks.toguz', '');
    await board.play('S6');
    await board.play('N1');
    await toguz.expectText(/^(1\. )?S6:9 -> N5 x10 K\+10 (1\.\.\. )?N1:10 -> S1 x10 K\+10$/);

    const aether = await workbench.open('clicks.aether', '');
    await board.expect('position', /^0,1,2,3\//);
    await board.play('a1', 'c2');
    await board.play('b3', 'a1');
    await aether.expectText('1. [0] a1 ⊕ c2 2. [3] b3 → a1');
  });

  it('is not covered by a file that is opened, and leaves no locked group behind', async () => {
    const [, board] = await openWithBoard('before.pgn', '1. e4 *');
    await board.focus();
    await workbench.page.locator('.editor-group-container.locked').waitFor();
    await workbench.openTab('after.toguz', '');
    await board.cell('S1').waitFor();

    await workbench.focusFirstGroup();
    await workbench.run('View: Close All Editors in Group');
    await board.expect('notice', /Put the cursor in a game/);
    await workbench.page.locator('.editor-group-container.locked').waitFor({ state: 'detached' });
  });

  it('does not lock the text when the focus only passes through the board', async () => {
    const [, board] = await openWithBoard('passing.pgn', '1. e4 *');
    await workbench.page.evaluate(async () => {
      for (const tab of [...document.querySelectorAll('.tab.active')].reverse()) {
        tab.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await workbench.open('next.toguz', '');
    await board.cell('S1').waitFor();
  });

  it('steps onto a move that is there, and writes another as a variation', async () => {
    const [editor, board] = await openWithBoard('branch.pgn', '1. e4 e5 2. Nf3 *');
    await board.play('e2', 'e4');
    await board.play('c7', 'c5');
    await board.play('g1', 'f3');
    await editor.expectText('1. e4 e5 (1... c5 2. Nf3) 2. Nf3 *');
  });

  it('asks which piece a pawn becomes', async () => {
    const [editor, board] = await openWithBoard('promotion.pgn', '[FEN "1r5k/P6p/8/8/8/8/8/K7 w - - 0 1"]\n\n');
    await editor.press('Control+End');
    await board.cell('a7').click();
    await board.cell('a8').click();
    await board.expect('choices', /^(\s*(queen|rook|bishop|knight)){4}$/i);
    assert.ok(await board.button('knight').locator('svg > use[href="#wN"]').isVisible());
    assert.equal(await board.frame.locator('.cell.target').getAttribute('data-cell'), 'a8');
    await board.button('knight').click();
    await editor.expectText(/\] 1\. a8=N$/);
  });

  it('follows the cursor, and moves it with keys and buttons', async () => {
    const [editor, board] = await openWithBoard('steps.pgn', '1. e4 e5 (1... c5 {Sicilian}) 2. Nf3 Nc6 *');
    await editor.clickOn('c5');
    await board.expect('comment', /Sicilian/);

    await board.focus();
    await editor.press('ArrowUp');
    await board.expect('position', /\/4p3\/4P3\/8\//);
    await editor.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await board.expect('position', /^rnbqkbnr.*5N2/);
    await until(async () => {
      const marker = await editor.root.locator('.view-overlays [class*="TextEditorDecorationType"]').boundingBox();
      const { x } = await editor.find('Nf3');
      assert.ok(marker.x < x && x < marker.x + marker.width, 'Nf3 is not marked in the text');
    });
    await board.button('End of the line').click();
    await board.expect('position', /^r1bqkbnr/);

    const isWhiteBelow = async () => (await board.cell('a1').boundingBox()).y > (await board.cell('a8').boundingBox()).y;
    assert.ok(await isWhiteBelow());
    await board.button('Flip').click();
    await until(async () => assert.ok(!(await isWhiteBelow())));
  });

  it('objects to a half-typed move once the typing pauses', async () => {
    const [editor, board] = await openWithBoard('typing.pgn', '1. e4 e5');
    await editor.clickOn('e5');
    await editor.press('End');
    await editor.type(' Nf');
    await board.expect('caption', /Nf: This cannot be played/);
    await board.expect('replaces', /replaces the one at the cursor/);
    await board.play('g1', 'f3');
    await editor.expectText('1. e4 e5 2. Nf3');
  });

  it('loses no click that comes before the board is redrawn', async () => {
    const [editor, board] = await openWithBoard('quick.pgn', '');
    await board.cell('e2').waitFor();
    // All in one turn of the page's event loop, so that no answer can come between them.
    await board.part('picture').evaluate((picture) => {
      for (const name of 'e2 e4 e7 e5 g1 f3 b8 c6 f1 c4 g8 f6 e1 h1'.split(' ')) {
        const cell = picture.querySelector(`[data-cell="${name}"]`);
        for (const type of ['pointerdown', 'pointerup']) cell.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      }
    });
    await editor.expectText('1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O');
  });

  it('shows the piece under the pointer while it is dragged', async () => {
    const [editor, board] = await openWithBoard('drag.pgn', '');
    await board.cell('g1').hover();
    await workbench.page.mouse.down();
    await board.cell('f3').hover();
    const [dragged, target] = [await board.part('dragged').boundingBox(), await board.cell('f3').boundingBox()];
    assert.ok(Math.hypot(dragged.x - target.x, dragged.y - target.y) < 3, 'the piece is not over f3');
    await workbench.page.mouse.up();
    await editor.expectText('1. Nf3');
    await board.part('dragged').waitFor({ state: 'detached' });
  });

  it('goes on in the new game after an action starts one', async () => {
    const [editor, board] = await openWithBoard('onward.pgn', '1. e4 e5 2. Nf3 Nc6 *');
    await editor.clickOn('Nf3');
    await editor.applyAction('Start a new game from here');
    await board.expect('caption', /The start of the game/);
    await board.play('d7', 'd6');
    await editor.expectText(/^1\. e4 e5 2\. Nf3 Nc6 \* \[Event.*\] 2\.\.\. d6 \*$/);
  });

  it('steps through the blocks of a lesson', async () => {
    const [editor, board] = await openWithBoard('lesson.md', '```pgn\n1. e4 e5\n```\n\nThen:\n\n```pgn\n2. Nf3! Nc6\n```\n');
    await editor.clickOn('e5');
    await board.expect('caption', /e5/);
    await board.button('Next move').click();
    await board.expect('caption', /^2\. Nf3!: /);
    await board.button('Start of the game').click();
    await board.expect('position', /^rnbqkbnr\/pppppppp\/8\/8\/8\/8\//);
  });

  it('saves the board as it is turned, from its own menu', async () => {
    const [, board] = await openWithBoard('turned.pgn', '');
    await board.button('Flip').click();
    await board.cell('e4').click({ button: 'right' });
    await workbench.chooseFromMenu('Save board as SVG');
    await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const flipped = execFileSync(arbiter, ['show', '--format', 'svg', '--flip', '-'], { input: '[Event "?"]', encoding: 'utf8' });
    const drawing = (svg) => svg.slice(svg.indexOf('>')).trim();
    await until(() => assert.equal(drawing(readFileSync(`${workbench.server.workspace}/turned.svg`, 'utf8')), drawing(flipped)));
  });

  it("shows the file's text as text", async () => {
    const [editor, board] = await openWithBoard('markup.pgn', '[White "<b>Ann</b>"]\n[Black "Bo"]\n\n1. e4 {<i>best</i> &amp;} *');
    await editor.clickOn('e4');
    await board.expect('title', /<b>Ann<\/b>/);
    await board.expect('comment', /<i>best<\/i> &amp;/);
  });

  it('shows the exact value in Aether until the solver is turned off', async (test) => {
    const [editor, board] = await openWithBoard('value.aether', '[Size "3"]\n\n');
    await editor.press('Control+End');
    await board.expect('summary', /draw/);
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.solver.enabled': false });
    await board.part('evaluation').waitFor({ state: 'hidden' });
  });

  it("shows the engine's line and inserts it", { skip: noEngine || (!stockfish && 'stockfish is not installed') }, async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.engine.path': stockfish, 'arbiter.engine.moveTime': 100 });
    const [editor, board] = await openWithBoard('engine.pgn', '1. f3 e5 2. g4 d6 *');
    await editor.clickOn('g4');
    await board.expect('line', /Qh4#/);
    await board.expect('summary', /Black mates in 1/);
    await board.button('Insert line').click();
    await editor.expectText('1. f3 e5 2. g4 d6 (2... Qh4#) *');
  });

  it('says once that the engine is missing, and goes on without it', { skip: noEngine }, async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.engine.path': `${workbench.server.workspace}/no-engine` });
    const [editor, board] = await openWithBoard('alone.pgn', '');
    await workbench.notification('no-engine').waitFor();
    await workbench.run('Notifications: Clear All Notifications');
    await board.play('f2', 'f3');
    await board.play('e7', 'e5');
    await board.play('g2', 'g4');
    await board.play('d8', 'h4');
    await editor.expectText('1. f3 e5 2. g4 Qh4# 0-1');
    await board.expect('caption', /Black wins/);
    assert.equal(await workbench.notification('no-engine').count(), 0);
  });
}
