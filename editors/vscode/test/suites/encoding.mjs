import assert from 'node:assert/strict';
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { it } from 'node:test';
import { TextEditor } from '../support/textEditor.mjs';
import { until } from '../support/until.mjs';

const bytes = (text) => Buffer.from(text, 'latin1');
const ivanov = '\xc8\xe2\xe0\xed\xee\xe2';

/** The only name that is not ASCII comes far past what VS Code reads for a guess. */
const longFile = (name) => '[White "Smith"]\r\n\r\n1. e4 e5 2. Nf3 Nc6 *\r\n\r\n'.repeat(2000) + game(name);
const game = (name) => `[White "${name}"]\r\n\r\n1. d4`;

export function encodingSuite(workbench) {
  const expectEncoding = (label) => workbench.page.locator('[id="status.editor.encoding"]').getByText(label, { exact: true }).waitFor();

  function nameEncoding(test, folder, encoding) {
    const settings = workbench.write(`${folder}/arbiter.json`, JSON.stringify({ encoding }));
    test.after(() => rmSync(settings));
  }

  async function expectRoundTrip(name, content, label, letters) {
    const editor = await workbench.open(name, bytes(content));
    await expectEncoding(label);
    await editor.press('Control+End');
    await editor.expectText(new RegExp(`"${letters}"\\] 1\\. d4$`));
    await editor.type(' *');
    await editor.press('Control+s');
    await until(() => assert.equal(readFileSync(`${workbench.server.workspace}/${name}`, 'latin1'), `${content} *`));
    assert.equal(await workbench.notification(/encoding/).count(), 0);
  }

  it('opens and saves Windows-1252', () => expectRoundTrip('western.pgn', longFile('M\xfcller'), 'Windows 1252', 'Müller'));
  it('opens and saves Windows-1251', () => expectRoundTrip('russian.pgn', longFile(ivanov), 'Windows 1251', 'Иванов'));
  it('leaves UTF-8 as it is', () => expectRoundTrip('unicode.pgn', longFile('M\xc3\xbcller'), 'UTF-8', 'Müller'));

  it('opens and saves the encoding that arbiter.json names', async (test) => {
    nameEncoding(test, 'czech', 'windows-1250');
    await expectRoundTrip('czech/czech.pgn', game('Dvo\xf8\xe1k'), 'Windows 1250', 'Dvořák');
    nameEncoding(test, 'kazakh', 'KZ-1048');
    await expectRoundTrip('kazakh/kazakh.pgn', game('\x8d\xe0\xe9\xf0\xe0\xf2'), 'rk1048', 'Қайрат');
  });

  const saved = (name) => readFileSync(`${workbench.server.workspace}/${name}`, 'utf8');
  const namesIn = (folder) => readdirSync(`${workbench.server.workspace}/${folder}`);
  const petrov = '\xcf\xe5\xf2\xf0\xee\xe2';
  const mixed = Buffer.concat([bytes(`${game(ivanov)} *\r\n${game(petrov)} *\r\n`), Buffer.from(game('Әлия'))]);
  const unmixed = `${game('Иванов')} *\r\n${game('Петров')} *\r\n${game('Әлия')}`;

  it('names the encoding that it has guessed', async () => {
    const editor = await workbench.open('guessed.pgn', bytes(game('Dvo\xf8\xe1k')));
    await editor.root.locator('.squiggly-info').waitFor();
    await editor.press('Alt+F8');
    await editor.root.locator('.marker-widget', { hasText: /windows-1252, which reads "Dvoøák"/ }).waitFor();
  });

  it('keeps the letters of closed files through Replace in Files', async () => {
    const record = (first, second, site) => `[Site "${site}"]\r\n${game(first)} {${site}} *\r\n${game(second)} *\r\n`;
    const names = Array.from({ length: 12 }, (_, index) => `closed/${index}.pgn`);
    for (const name of names) workbench.write(name, bytes(record(ivanov, petrov, 'Alma-Ata')));
    await workbench.run('Search: Replace in Files');
    const view = workbench.page.locator('.search-view');
    await view.locator('.search-container textarea').fill('Alma-Ata');
    await view.locator('.replace-container textarea').fill('Алматы, KZ');
    await view.getByText('24 results in 12 files').waitFor();
    await view.getByRole('button', { name: /^Replace All/ }).first().click();
    await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Replace' }).click();
    await until(() => {
      for (const name of names) {
        // A file that was reopened in time keeps its code page.
        const content = readFileSync(`${workbench.server.workspace}/${name}`);
        assert.equal(new TextDecoder(isUtf8(content) ? 'utf-8' : 'windows-1251').decode(content), record('Иванов', 'Петров', 'Алматы, KZ'));
      }
      assert.equal(namesIn('closed').length, names.length);
    });
    await workbench.run('View: Show Explorer');
  });

  it('keeps the letters of a file that mixes two encodings when it is saved', async () => {
    const editor = await workbench.open('mixed/saved.pgn', mixed);
    await workbench.notification('another encoding too').waitFor();
    await editor.type('; first');
    await editor.press('Enter', 'Control+End');
    await editor.type(' *');
    await editor.press('Control+s');
    await workbench.notification('saved.pgn is now in UTF-8').waitFor();
    assert.equal(saved('mixed/saved.pgn'), `; first\r\n${unmixed} *`);
    assert.deepEqual(namesIn('mixed'), ['saved.pgn']);
  });

  it('offers to convert a file that mixes two encodings', async () => {
    await workbench.open('converted.pgn', mixed);
    await workbench.notification('another encoding too').getByRole('button', { name: 'Convert to UTF-8' }).click();
    await until(() => assert.equal(saved('converted.pgn'), unmixed));
  });

  it('keeps the old bytes where it cannot tell which letters belong where', async () => {
    const editor = await workbench.open('moved/moved.pgn', mixed);
    await workbench.notification('another encoding too').waitFor();
    await editor.press('Control+x', 'Control+End', 'Control+v');
    await editor.expectText(/^1\. d4.*"\ufffd+"\].*"\ufffd+"\]/);
    await editor.press('Control+s');
    await workbench.notification(/The file as it was is kept as moved\.pgn\.\d+\.bak/).waitFor();
    const copy = namesIn('moved').find((name) => name.endsWith('.bak'));
    assert.deepEqual(readFileSync(`${workbench.server.workspace}/moved/${copy}`), mixed);
  });

  it('follows a file that changes its encoding on disk', async () => {
    const editor = await workbench.open('changing.pgn', bytes(game(ivanov)));
    await editor.expectText(/Иванов/);
    workbench.write('changing.pgn', game('Петров'));
    await editor.expectText(/Петров/);
  });

  it('keeps an encoding that the user picks', async () => {
    const editor = await workbench.open('picked.pgn', bytes(game('Dvo\xf8\xe1k')));
    await expectEncoding('Windows 1252');
    await workbench.run('Change File Encoding');
    await workbench.pick('Reopen', 'Reopen with Encoding');
    await workbench.pick('1250', 'Central European (Windows 1250)');
    await editor.expectText(/Dvořák/);
    // Files are looked at in turn, so the first has had its look once the second is reopened.
    await (await workbench.open('later.pgn', bytes(game(ivanov)))).expectText(/Иванов/);
    await workbench.page.locator('.tab', { hasText: 'picked.pgn' }).click();
    await editor.expectText(/Dvořák/);
  });

  it('keeps an encoding that is set for the language, and warns of lost letters', async (test) => {
    test.after(() => workbench.server.changeSettings({}));
    const probe = await workbench.open('probe.pgn', '1. e4 d5 2. exd5 *');
    await probe.hints.first().waitFor();
    workbench.server.changeSettings({ '[pgn]': { 'files.encoding': 'utf8' }, 'arbiter.inlayHints.material': false });
    await probe.hints.first().waitFor({ state: 'hidden' });

    const editor = await workbench.open('set.pgn', bytes(game('M\xfcller')));
    await editor.root.locator('.squiggly-warning').first().waitFor();
    await editor.hoverOver('\ufffd', /reopen/i);
    await expectEncoding('UTF-8');
  });

  it('says so when VS Code lacks the encoding', async (test) => {
    nameEncoding(test, 'rare', 'ISO-2022-JP');
    await workbench.open('rare/rare.pgn', bytes(game('Dvo\xf8\xe1k')));
    await workbench.notification('is not open in it').waitFor();
  });

  it('offers to reopen a file that is too large for extensions', async (test) => {
    test.after(() => rmSync(`${workbench.server.workspace}/huge.pgn`));
    const filler = `[Event "Filler"]\n\n1. e4 {${'A long remark. '.repeat(60)}} e5 *\n\n`;
    await workbench.openTab('huge.pgn', bytes(`[White "M\xfcller"]\n${filler.repeat(Math.ceil((51 * 2 ** 20) / filler.length))}`));
    const editor = new TextEditor(workbench.page, 'huge.pgn');
    await workbench.page.getByRole('button', { name: 'Open Anyway' }).click();
    await editor.expectText(/M\ufffdller/);
    await workbench.notification('huge.pgn is in windows-1252').getByRole('button', { name: 'Reopen' }).click();
    await editor.expectText(/Müller/);
  });

  it('warns of a letter that the encoding cannot hold', async () => {
    const editor = await workbench.open('narrow.pgn', bytes(game('M\xfcller')));
    await editor.expectText(/Müller/);
    await editor.press('Control+End');
    await editor.type(' {é Ж');
    await workbench.notification('has no "Ж"').waitFor();
  });
}
