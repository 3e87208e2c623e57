import assert from 'node:assert/strict';
import { it } from 'node:test';
import { catalogues } from '../../../shared/scripts/catalogues.mjs';
import { until } from '../support/until.mjs';

export function languageSuite(workbench) {
  const { ru, kk } = catalogues(['Flip the board (F)', '{count} game', '{count} error']);

  it('explains a mistake and labels the board in the language that is set', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    const editor = await workbench.open('language.pgn', '1. e4 e5 2. Nf3 d6 3. d4 Nd7 4. Bb5 Nc5 *');
    const board = await workbench.showBoard();
    await board.button('Flip the board').waitFor();

    workbench.server.changeSettings({ 'arbiter.language': 'kk' });
    await board.button(kk['Flip the board (F)'][0]).waitFor();
    await editor.hoverOver('Nc5', /[әғқңөұүі][^]*arbiter.*illegal-move/);
    await editor.leaveHover();

    workbench.server.changeSettings({});
    await board.button('Flip the board').waitFor();
    await editor.hoverOver('Nc5', /pinned/);
  });

  it('checks from disk in that language, with its plural forms', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    const editor = await workbench.open('plural.pgn', '1. e4 *\n');
    const board = await workbench.showBoard();
    workbench.server.changeSettings({ 'arbiter.language': 'ru' });
    await board.button(ru['Flip the board (F)'][0]).waitFor();

    workbench.write('plural.pgn', '1. e4 *\n\n'.repeat(20) + '1. Ke3 *\n\n'.repeat(5));
    await editor.clickOn('e4');
    await workbench.run('Arbiter: Check file');
    const many = (id, count) => ru[id][2].replace('{count}', count);
    await workbench.notification(`${many('{count} game', 25)}, ${many('{count} error', 5)}`).waitFor();
    // Once the file is closed, the problems on show are the check's own.
    await workbench.clear();
    await until(async () => assert.match(await workbench.page.locator('.markers-panel .monaco-list-row', { hasText: 'Ke3' }).first().innerText(), /[а-я]{4}/));
    await workbench.run('View: Toggle Panel Visibility');
  });
}
