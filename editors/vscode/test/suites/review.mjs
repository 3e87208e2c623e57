import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { arbiter } from '../support/programs.mjs';
import { until } from '../support/until.mjs';

const game = (comment) => `1. 76(10) {${comment}} 22(10) 2. 43(22) *`;
// Spaces do not count, since the editor may wrap a line inside "43(22)".
const withoutReview = (text) => text.replace(/\s+/g, '').replace(/\(\d+\..*?line\d+[^}]*\}\)|\{\[%[^}]*\}|\$\d/g, '');

/** The server behind a slow line, so that keys are sure to overtake its edits. */
const slowServer = `#!${process.execPath}
const server = require('node:child_process').spawn(${JSON.stringify(arbiter)}, process.argv.slice(2), { stdio: ['inherit', 'pipe', 'inherit'] });
server.stdout.on('data', (bytes) => setTimeout(() => process.stdout.write(bytes), 500));
server.on('exit', (status) => (process.exitCode = status));
`;

export function reviewSuite(workbench) {
  async function openGame(name) {
    const editor = await workbench.open(name, game(''));
    await editor.hints.first().waitFor();
    await editor.press('Home', ...Array(game('').indexOf('}')).fill('ArrowRight'));
    return editor;
  }

  async function typeDuringReviews(test, rounds, settings = {}) {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.review.moveTime': 20, ...settings });
    for (let round = 0; round < rounds; round += 1) {
      const editor = await openGame(`typing-${rounds}-${round}.toguz`);
      await workbench.run('Arbiter: Review this game');
      await sleep(round * 15);
      await workbench.page.keyboard.type('abcdefghijkl', { delay: 40 });
      await workbench.notification(/South: .* North: /).waitFor();
      // A line may be half drawn while the hints wrap it anew.
      await until(async () => {
        const text = await editor.text();
        assert.match(text, /\[%review summary/);
        assert.equal(withoutReview(text), withoutReview(game('abcdefghijkl')));
      });
      await workbench.clear();
    }
  }

  it('keeps what is typed during a review, and the review', (test) => typeDuringReviews(test, 11));

  it('writes a review again when keys have overtaken its edit', { skip: workbench.host !== 'native' }, (test) =>
    typeDuringReviews(test, 4, { 'arbiter.server.path': workbench.write('../slow-server.cjs', slowServer, { mode: 0o755 }) }),
  );

  for (const [place, keys] of [['start', []], ['end', Array(6).fill('ArrowRight')]]) {
    it(`shows the reason for a blunder, with the board still on the move at whose ${place} the cursor is`, async () => {
      const text = '1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25 *';
      const editor = await workbench.open(`reason-${place}.toguz`, text);
      await editor.press('Home', ...Array(text.indexOf('12(24)')).fill('ArrowRight'), ...keys);
      const board = await workbench.showBoard();
      await board.button('Review this game').click();
      await board.expect('comment', /^12\(24\)\?\? lets South make a tuzdyk in N8/);
      await until(async () => assert.notEqual((await editor.find('[%review blunder')).color, (await editor.find('lets')).color));
      // By the cursor, since the line may wrap inside the move.
      await workbench.run('View: Focus First Editor Group');
      await workbench.run('Show or Focus Hover');
      await editor.hover.filter({ hasText: /lets.South.make.a.tuzdyk/ }).waitFor();
      await workbench.clear();
    });
  }

  it('writes no review into a read-only editor', async () => {
    const editor = await openGame('locked.toguz');
    await workbench.run('File: Set Active Editor Read-only in Session');
    await workbench.run('Arbiter: Review this game');
    await workbench.notification('This file is read-only.').waitFor();
    await editor.expectText(game(''));
    await workbench.run('File: Reset Active Editor Read-only in Session');
  });

  it('writes the review of a hidden file once that is in view again', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    workbench.server.changeSettings({ 'arbiter.review.moveTime': 2000 });
    await workbench.open('cover.pgn', '*');
    const editor = await openGame('hidden.toguz');
    await workbench.run('Arbiter: Review this game');
    await workbench.page.locator('.tab', { hasText: 'cover.pgn' }).click();
    await workbench.notification('when you return to hidden.toguz').waitFor();
    await workbench.page.locator('.tab', { hasText: 'hidden.toguz' }).click();
    await editor.expectText(/\[%review summary/);
  });
}
