import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { it } from 'node:test';
import { until } from '../support/until.mjs';

const game = (white, moves) => `[White "${white}"]\n[Black "Bek"]\n\n${moves}\n\n`;

export function jobsSuite(workbench) {
  it('shows what was played next, writes that move, and opens one of those games', async () => {
    const dutch = '1. d4 f5 2. g3 Nf6 3. Bg2';
    workbench.write('club/old.pgn', game('Aida', `${dutch} g6 1-0`) + game('Carl', '1. g3 f5 2. Bg2 Nf6 3. d4 g6 0-1') + game('Dana', `${dutch} e6 1/2-1/2`));
    const editor = await workbench.open('new.pgn', dutch);
    await editor.press('End');
    const board = await workbench.showBoard();
    await board.expect('opening', /Dutch/);
    await board.expect('nextMoves', /^g6\s+2\s[^]*e6\s+1\s/);
    workbench.write('club/new.pgn', game('Emil', `${dutch} d5 *`));
    await board.expect('nextMoves', /d5/);

    await board.part('nextMoves').getByRole('button', { name: 'g6' }).click();
    await editor.expectText(`${dutch} g6`);
    await board.expect('found', /^2 other games/);
    await board.part('games').getByRole('button', { name: 'Carl' }).click();
    await workbench.page.locator('.tab.active', { hasText: 'old.pgn' }).waitFor();
    await workbench.expectCursorAt(9, 29);
  });

  it('mends a round with one command, and says what is left', async () => {
    const editor = await workbench.open('round.pgn', 'White: Aida\n\n1. e4 e5 2. Sf3 Sc6 3. Lb5 *\n\n1. e4 e5 2. ? Nc6 3. Ng5 d6 4. Nxf7 *');
    await workbench.page.locator('.squiggly-error').first().waitFor();
    await workbench.run('Arbiter: Mend all games');
    await workbench.page.locator('.notification-toast', { hasText: 'Game 2 is doubtful' }).waitFor();
    await editor.expectText(
      '[White "Aida"] [Letters "de"] 1. e4 e5 2. Sf3 Sc6 3. Lb5 * 1. e4 e5 2. Nf3 {written ?; a guess, or 2. Nh3} Nc6 3. Ng5 d6 4. Nxf7 *',
    );
  });

  it('narrows the explorer to a player, a side and some years, and follows an edit', async () => {
    const dated = (white, year, reply) => `[White "${white}"]\n[Black "Bek"]\n[Date "${year}"]\n\n1. b4 ${reply} *\n\n`;
    workbench.write('prepare.pgn', dated('Orlin, Vera', 2019, 'e5') + dated('Orlin,V', 2024, 'd5') + dated('Carl', 2024, 'c6'));
    const editor = await workbench.open('polish.pgn', '1. b4 *\n\n1. b4 a5 *');
    await editor.clickOn('b4');
    const board = await workbench.showBoard();
    await board.expect('found', /^4 other games/);
    await board.part('player').pressSequentially('fischer');
    await board.expect('found', /^0 other games/);
    await board.part('player').fill('Vera Orlin');
    await board.part('side').selectOption('White');
    await board.expect('found', /^2 other games.*Vera Orlin as White/);
    await board.part('years').fill('2020-');
    await board.expect('nextMoves', /^d5\s+1\s*$/);
    for (const part of ['player', 'years']) await board.part(part).fill('');
    await board.part('side').selectOption('');
    await editor.clickOn('a5');
    await editor.press('Control+Shift+K');
    await editor.clickOn('b4');
    await board.expect('found', /^3 other games/);
  });

  it('follows a folder of games that is moved into the workspace and out again', async () => {
    const bird = '1. f4 d5 2. b3';
    const hidden = path.dirname(workbench.write('.elsewhere/old.pgn', game('Aida', `${bird} Bg4 1-0`)));
    const shown = path.join(workbench.server.workspace, 'arrived');
    const editor = await workbench.open('bird.pgn', bird);
    await editor.press('End');
    const board = await workbench.showBoard();
    await board.expect('opening', /Bird/);
    workbench.write('other.pgn', game('Carl', `${bird} c5 0-1`));
    await board.expect('found', /^1 other game/);
    renameSync(hidden, shown);
    await board.expect('nextMoves', /Bg4/);
    renameSync(shown, hidden);
    await board.expect('found', /^1 other game/);
  });

  it('reviews a toguz game as one undo step, and goes to a move by its graph', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.engine.moveTime': 100 });
    const text = '1. 76(10) 22(10) 2. 43(22) 77X *';
    const editor = await workbench.open('review.toguz', text);
    await editor.clickOn('76');
    const board = await workbench.showBoard();
    await board.expect('summary', /depth \d+/);
    await board.part('picture').locator('[stroke="#0aa5a0"]').first().waitFor({ state: 'attached' });

    await board.button('Review this game').click();
    await workbench.notification(/South: .* North: /).waitFor();
    await editor.expectText(/\[%eval/);
    await board.part('graph').getByRole('button', { name: /^2\. 43/ }).click();
    await board.expect('caption', /^2\. 43/);
    await board.button('Undo').click();
    await editor.expectText(text);
  });

  it('exports a page', async () => {
    await workbench.open('bulletin.pgn', game('Aida', '1. Nf3 *'));
    await workbench.run('Arbiter: Export as a page');
    const file = await workbench.acceptSaveDialog('bulletin.html');
    await until(() => assert.match(readFileSync(file, 'utf8'), /Aida – Bek[^]*♘f3/));
  });

  it('exports the lesson whose preview has the focus, with its picture', async () => {
    workbench.write('forks/art/fork.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>');
    await workbench.open('forks/forks.md', '# Forks\n\n![A fork](art/fork.svg)\n\n```pgn\n1. d4\n```\n');
    await workbench.run('Markdown: Open Preview to the Side');
    await workbench.page.locator('.tab', { hasText: 'Preview forks.md' }).waitFor();
    await workbench.open('other.pgn', game('Carl', '1. c4 *'));
    await workbench.page.locator('.tab', { hasText: /Preview.*forks\.md/ }).click();
    await workbench.run('Arbiter: Export as a page');
    const file = await workbench.acceptSaveDialog('forks/forks.html');
    await until(() => assert.match(readFileSync(file, 'utf8'), /<title>Forks<[^]*<img src="data:image\/svg/));
  });

  const skip = workbench.host === 'web' && "code-server runs the preview under Node, where it does not see a web extension's plugin";
  it('draws boards in the Markdown preview as the text changes', { skip }, async () => {
    const editor = await workbench.open('lesson.md', '# Lesson\n\n```toguz\n1. 76(10)\n```\n\n```pgn\n1. e4 e5\n```\n');
    await workbench.run('Markdown: Open Preview to the Side');
    const preview = workbench.webview();
    await until(async () => assert.equal(await preview.locator('.arbiter-game svg').count(), 2));
    await editor.clickOn('e5');
    await editor.press('End');
    await editor.type(' 2. Ke3');
    await preview.locator('mark', { hasText: 'Ke3' }).waitFor();
    await preview.locator('.error', { hasText: 'cannot reach e3' }).waitFor();
  });
}
