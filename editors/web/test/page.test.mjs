// What a first-time user does with arbiter.html, and what must never be lost.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { patienceMs, until } from '../../vscode/test/support/until.mjs';
import { launch, pageFile, phone, Tab, withoutPickers } from './tab.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'arbiter-page-'));
const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const latin1 = (text) => Buffer.from(text, 'latin1');
/** Russian letters, but for ё. */
const windows1251 = (text) => latin1(text.replace(/[А-я]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x350)));
let browser;

before(async () => (browser = await launch()));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A test in a new profile. The page must throw nothing and ask the network for nothing. */
function inTab(name, work, { prepare = withoutPickers, ...options } = {}) {
  it(name, async (test) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    test.after(() => context.close());
    await context.addInitScript(prepare);
    context.setDefaultTimeout(patienceMs);
    const tab = await Tab.open(context);
    await work(tab, tab.page);
    assert.deepEqual(tab.faults, []);
  });
}

/** Nobody is there to allow a headless browser to write, so a dropped file's stream goes through the test. */
function withWritableDrops() {
  FileSystemHandle.prototype.requestPermission = async () => 'granted';
  FileSystemFileHandle.prototype.createWritable = async function () {
    return { write: (bytes) => window.writeToDisk(this.name, [...bytes]), close() {} };
  };
}

describe('opening', () => {
  it('takes a file of 4 MB at most', () => assert.ok(statSync(pageFile).size <= 4e6));

  inTab('shows an example of each game, with a slip that its first fix puts right', async (tab, page) => {
    for (const name of ['Chess', 'Toguz kumalak', 'Aether']) {
      await tab.button(name).click();
      await tab.games.filter({ hasText: '1 error' }).waitFor();
      await page.locator('#fixes:not([inert]) button').first().click();
      await page.locator('#list').getByText('To look at: 0').waitFor();
    }
    await tab.tool('more').click();
    await tab.button('About, and licences').click();
    const notices = await page.locator('dialog pre').textContent();
    for (const name of ['@codemirror/view', 'marked', 'chess-openings', 'cmark-gfm', 'Emscripten']) assert.match(notices, new RegExp(`^${name}\\b`, 'm'));
  });

  inTab(
    "speaks the browser's language, or the one that is chosen",
    async (tab, page) => {
      await page.locator('#problem', { hasText: 'невозможен' }).waitFor();
      await tab.button('Язык: русский').click();
      await tab.button('Тіл: қазақша').click();
      await tab.button('Сақтау').waitFor();
      await page.locator('#problem', { hasText: 'ережеге қайшы' }).waitFor();
    },
    { locale: 'ru-RU' },
  );

  inTab('takes dropped, packed and pasted games, and refuses what it cannot hold', async (tab) => {
    writeFileSync(path.join(folder, 'a.pgn.gz'), gzipSync('1. d4 *'));
    await tab.drop(path.join(folder, 'a.pgn.gz'));
    await tab.expectText('1. d4 *');
    assert.equal((await tab.save()).name, 'a.pgn');

    await tab.tool('more').click();
    await tab.button('Show the examples').click();
    await tab.paste('1. 76(10) 22(10) *');
    await tab.cell('S7').waitFor();
    assert.equal((await tab.save()).name, 'Games.toguz');

    const large = Buffer.alloc(33 * 2 ** 20, ' ');
    writeFileSync(path.join(folder, 'large.pgn'), large);
    writeFileSync(path.join(folder, 'large.pgn.gz'), gzipSync(large));
    writeFileSync(path.join(folder, 'photo.png'), Buffer.alloc(100));
    await tab.drop(...['large.pgn', 'large.pgn.gz', 'photo.png'].map((name) => path.join(folder, name)));
    for (const words of [/32 MiB.*arbiter check large.pgn$/, /arbiter check large.pgn.gz$/, /photo.png cannot be opened: it is a binary file/]) await tab.notices.getByText(words).waitFor();
  });

  inTab('lets typing and pasting go on after a pasted game', async (tab, page) => {
    await tab.paste('1. e4 e5 2. Nf3');
    await page.keyboard.type(' Nc6');
    await tab.paste(' 3. Bb5');
    await tab.expectText('1. e4 e5 2. Nf3 Nc6 3. Bb5');
  });

  inTab('a file again gives it as it is on disk, beside the one with changes', async (tab, page) => {
    const labels = page.locator('#tabs [aria-current]');
    await tab.openFile('a.pgn', '1. e4');
    await tab.typeAtEnd(' e5');
    await tab.pick('a.pgn', '1. e4');
    await tab.expectText('1. e4');
    await labels.first().click();
    await tab.expectText('1. e4 e5');
    await tab.pick('a.pgn', '1. e4');
    await tab.expectText('1. e4');
    assert.equal(await labels.count(), 2);
  });

  inTab("keeps a record's text as text, and has no network", async (tab, page) => {
    const markup = '<img src=x onerror=alert(1)>';
    await tab.openFile('<b>.pgn', game(markup, '[a](b)', `1. e4 {${markup}} e5 ${markup} *`));
    await tab.games.getByText(markup).waitFor();
    await page.locator('#problem').waitFor();
    await page.locator('.firstMove').first().hover();
    await page.locator('.cm-lsp-hover-tooltip img[src^="data:"]').waitFor();
    assert.equal(await page.locator('img:not([src^="data:"]):not(.cm-widgetBuffer), a').count(), 0);
    assert.equal(await page.evaluate(() => fetch('data:,').then(() => 'allowed', () => 'refused')), 'refused');
    assert.match(tab.faults.splice(0).join(), /Content Security Policy/);
  });
});

describe('entering moves', () => {
  inTab('by keyboard alone has completion, reasons, fixes, colours and a board that follows', async (tab, page) => {
    await tab.openFile('a.pgn', '');
    await tab.typeAtEnd('1. e4 e5 2. Nf');
    await until(async () => assert.deepEqual(await page.locator('.cm-completionLabel').allTextContents(), ['Nf3']));
    await until(async () => {
      await page.keyboard.press('ArrowDown');
      await page.locator('.cm-tooltip-autocomplete [aria-selected]').waitFor({ timeout: 200 });
    });
    await page.keyboard.press('Enter');
    await tab.expectPosition(/5N2.* b /);
    await page.keyboard.type(' Nc6 3. Bb6 a6 4. Ba4 *');
    await page.locator('.cm-lintRange-error', { hasText: 'Bb6' }).waitFor();
    await page.keyboard.press('F8');
    await page.keyboard.press('Control+.');
    await page.locator('#problem', { hasText: 'cannot reach b6' }).locator('#fixes :focus', { hasText: 'the next 2 moves' }).waitFor();
    // The fixes for the text as it is now may still be on their way.
    await page.waitForTimeout(600);
    await page.locator('#fixes :focus').waitFor();
    await page.keyboard.press('Enter');
    await tab.expectText('1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *');
    await page.locator('.secondMove:not(.unjudged)', { hasText: 'a6' }).waitFor();
    await page.locator('#panel').press('Home');
    await tab.expectPosition(/PPPPPPPP/);
  });

  inTab('may end with the file closed before the list of moves is asked for', async (tab, page) => {
    await tab.openFile('a.pgn', '1. e4 ');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await tab.typeAtEnd('e');
    await tab.button('Close a.pgn').click();
    await tab.button('Close without saving').click();
    await page.clock.runFor(1000);
    await page.clock.resume();
    // The server answers in order, so by now it has refused the list.
    await tab.openFile('b.pgn', '1. Ke2 *');
    await page.locator('.cm-lintRange-error', { hasText: 'Ke2' }).waitFor();
  });

  inTab('on the board takes clicks and drags', async (tab) => {
    await tab.button('New file').click();
    await tab.page.getByRole('dialog').getByText('Chess').click();
    await tab.expectPosition(/PPPPPPPP/);
    await tab.cell('e2').click();
    await tab.cell('e4').click();
    await tab.expectPosition(/ b /);
    await tab.cell('c7').dragTo(tab.cell('c5'));
    await tab.expectText(/^1\. e4 c5\s*\*?$/);
  });

  inTab('on the board writes toguz as the example does, unless the file has another notation', async (tab, page) => {
    await tab.button('New file').click();
    await page.getByRole('dialog').getByText('Toguz kumalak').click();
    await tab.cell('S7').click();
    await tab.expectText(/^1\. 76\(10\)\s*\*?$/);

    await tab.openFile('arena.toguz', 'S7:9 -> N6 x10 K+10\n1-0\n\n[Round "2"]\n');
    await tab.editor.press('Control+End');
    await tab.games.nth(1).and(page.locator('[aria-selected=true]')).waitFor();
    await tab.expectPosition(/ 0 0 S /);
    await tab.cell('S6').click();
    await tab.expectText(/S6:9 -> N5/);
  });

  inTab(
    'on a phone takes taps and drags, and all fits',
    async (tab, page) => {
      await tab.openFile('a.pgn', '1. e4 *\n\n1. d4 *');
      await tab.button('Games').tap();
      await tab.games.last().tap();
      await page.locator('[data-step=last]:not([aria-disabled=true])').tap();
      await tab.expectPosition(/3P4/);
      await tab.cell('d7').tap();
      await tab.cell('d5').tap();
      await tab.expectPosition(/3p4/);
      const session = await page.context().newCDPSession(page);
      for (const [type, cell] of [['touchStart', 'c2'], ['touchMove', 'c3'], ['touchMove', 'c4'], ['touchEnd']]) {
        const box = cell && (await tab.cell(cell).boundingBox());
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [] });
      }
      await tab.expectText('1. e4 *\n\n1. d4 d5 2. c4 *');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    },
    phone,
  );
});

describe('the list of games', () => {
  inTab('marks those that need a look, and finds a player in any script', async (tab, page) => {
    await tab.openFile('round.pgn', game('A', 'B', '1. d4 1-0').repeat(1000) + game('Орлин', 'A', '1. e4 Ke7 *') + game('B', 'Orlin', '1. c4 0-1'));
    await page.getByText('1,002 games').waitFor();
    await page.getByRole('searchbox', { name: 'Player' }).fill('orlin');
    await until(async () => assert.deepEqual(await tab.games.allTextContents(), ['1001Орлин – A*1 error', '1002B – Orlin0-1']));
    await page.getByLabel('To look at: 1').check();
    await page.getByRole('listbox', { name: 'Games' }).press('ArrowDown');
    await page.locator('#title', { hasText: 'Орлин – A' }).waitFor();
    assert.equal(await tab.games.count(), 1);
  });
});

describe('the three buttons', () => {
  inTab('Mend puts every game right as one undo', async (tab) => {
    const sheets = '1. e4 d5 2. ? Qxd5 3. Nc3 Qa5 *\n\n1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 *\n';
    await tab.openFile('a.pgn', sheets);
    await tab.tool('mend').click();
    await tab.expectText(/exd5 \{written \?\}[^]*Bb5 \{written Bb6\}/);
    await tab.page.keyboard.press('Control+z');
    await tab.expectText(sheets);
  });

  inTab('Review notes a game as one undo, can be stopped, and says what chess needs', async (tab) => {
    await tab.tool('review').click();
    await tab.notices.getByText(/Chess needs an engine/).waitFor();
    for (const [name, moves] of [['a.aether', '1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1 *\n'], ['a.toguz', '1. 76(10) 22(10) *\n']]) {
      await tab.openFile(name, moves);
      await tab.tool('review').click();
      await tab.expectText(/%review/);
      await tab.tool('undo').click();
      await tab.expectText(moves);
    }
    const long = '1. 76(10) 22(10) 2. 43(22) 77X 3. 12X 13(26) 4. 68 58(42) 5. 67 *\n';
    await tab.openFile('long.toguz', long);
    await tab.tool('review').click();
    await tab.button('Stop').click();
    await tab.page.getByRole('progressbar').waitFor({ state: 'detached' });
    await tab.expectText(long);
  });

  inTab('Page gives a page that replays the games', async (tab, page) => {
    const { name, bytes } = await tab.download(() => tab.tool('page').click());
    assert.equal(name, 'Chess.html');
    const made = await page.context().newPage();
    await made.setContent(bytes.toString());
    await made.locator('article a', { hasText: 'e5' }).first().click();
    await made.locator('.board > svg').waitFor();
  });
});

describe('saving', () => {
  inTab('keeps letters and line ends', async (tab) => {
    const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
    const mixed = (text) => Buffer.concat([Buffer.from('{Ёлка}\n'), windows1251(text)]);
    for (const encode of [windows1251, utf16, mixed, (text) => Buffer.from(`\ufeff${text}`)]) {
      const [head, tail] = ['[White "Иванов"]\r\n[Black "Петров"]\n\r\n1. e4', ' {ещe ход}\r\n'];
      await tab.openFile('a.pgn', encode(head));
      await tab.expectText(/Петров"\]\n\n1\. e4$/);
      await tab.typeAtEnd(encode === mixed ? ' e5' : tail.replace('\r', ''));
      assert.deepEqual((await tab.save()).bytes, encode(head + (encode === mixed ? ' e5' : tail)));
      await tab.button('Close a.pgn').click();
    }
  });

  inTab('keeps the end of each line between two changes', async (tab, page) => {
    await tab.openFile('a.pgn', '1. e4 *\r\n\r\n1. d4 *\n\n1. c4 *\r\n\r\n1. f4');
    await tab.typeAtEnd(' *');
    await page.keyboard.press('Control+Home');
    await page.keyboard.type('{a}\n');
    assert.equal((await tab.save()).bytes.toString(), '{a}\r\n1. e4 *\r\n\r\n1. d4 *\n\n1. c4 *\r\n\r\n1. f4 *');
  });

  inTab('reads a named code page, and asks before it leaves it', async (tab) => {
    const bytes = Buffer.concat([latin1('{\x8d'), windows1251('азан}')]);
    await tab.openFile('a.toguz', bytes);
    await tab.button('Choose the encoding').click();
    await tab.button('kz-1048').click();
    await tab.expectText('{Қазан}');
    await tab.typeAtEnd('{Қ}');
    assert.deepEqual((await tab.save()).bytes, Buffer.concat([bytes, latin1('{\x8d}')]));
    await tab.typeAtEnd('{⊕}');
    await tab.tool('save').click();
    assert.equal((await tab.download(() => tab.button('Save as UTF-8').click())).bytes.toString(), '{Қазан}{Қ}{⊕}');
  });

  inTab(
    'writes to the same file, and asks if that has changed on disk',
    async (tab, page) => {
      const file = path.join(folder, 'same.pgn');
      await page.exposeFunction('writeToDisk', (name, bytes) => writeFileSync(path.join(folder, name), Buffer.from(bytes)));
      writeFileSync(file, '1. e4');
      await tab.drop(file);
      await tab.expectText('1. e4');
      await tab.typeAtEnd(' e5');
      await page.keyboard.press('Control+s');
      await tab.notices.getByText('Saved same.pgn').waitFor();
      assert.equal(readFileSync(file, 'utf8'), '1. e4 e5');

      writeFileSync(file, '1. d4 d5');
      await tab.tool('save').click();
      await tab.button('Cancel').click();
      assert.equal(readFileSync(file, 'utf8'), '1. d4 d5');
      await tab.tool('save').click();
      await tab.button('Overwrite it').click();
      await until(() => assert.equal(readFileSync(file, 'utf8'), '1. e4 e5'));
    },
    { prepare: withWritableDrops },
  );
});

describe('nothing is lost', () => {
  /** The page objects to being left for as long as a change is not in its storage. */
  const untilKept = ({ page }) => page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

  inTab('in a reload or a crash', async (tab, page) => {
    await tab.openFile('a.pgn', windows1251('{Иванов}\r\n1. e4'));
    await tab.typeAtEnd(' e5');
    await untilKept(tab);
    await page.reload();
    await tab.typeAtEnd(' 2. d4');
    await untilKept(tab);
    const session = await page.context().newCDPSession(page);
    await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
    const next = await Tab.open(page.context());
    assert.deepEqual((await next.save()).bytes, windows1251('{Иванов}\r\n1. e4 e5 2. d4'));
  });

  inTab('of undo and redo, in a change of language or a reload', async (tab, page) => {
    await tab.paste('1. e4 {a note} e5 *');
    await tab.openFile('b.pgn', '1. d4');
    await tab.typeAtEnd(' d5');
    await page.locator('#tabs [aria-current]').first().click();
    await tab.tool('more').click();
    await tab.button('Remove the comments of this game').click();
    await tab.expectText(/^1\. e4 e5 \*/);
    await tab.button('Language: English').click();
    await tab.button('Язык: русский').click();
    await tab.button('Отменить').waitFor();
    await tab.expectText(/^1\. e4 e5 \*/);
    await tab.tool('undo').click();
    await tab.expectText('1. e4 {a note} e5 *');
    await untilKept(tab);
    await page.reload();
    await tab.expectText('1. e4 {a note} e5 *');
    await tab.tool('redo').click();
    await tab.expectText(/^1\. e4 e5 \*/);
  });

  inTab('between two tabs', async (first, page) => {
    await first.openFile('a.pgn', '1. e4');
    await first.typeAtEnd(' ');
    await untilKept(first);
    const second = await Tab.open(page.context());
    for (const [tab, move] of [[second, 'c5'], [first, 'e5']]) {
      await tab.typeAtEnd(move);
      await untilKept(tab);
    }
    await page.reload();
    await first.editor.waitFor();
    const texts = [];
    for (const label of await page.locator('#tabs [aria-current]').all()) {
      await label.click();
      texts.push(await first.text());
    }
    assert.deepEqual(texts.sort(), ['1. e4 c5', '1. e4 e5']);
  });

  inTab('when a file with changes is closed', async (tab) => {
    await tab.typeAtEnd('1. a3');
    await tab.button('Close Chess').click();
    await tab.button('Cancel').click();
    await tab.expectText(/1\. a3$/);
  });

  inTab('when the worker dies', async (tab, page) => {
    const kill = async () => {
      const worker = await until(() => page.workers()[0] ?? assert.fail('There is no worker'));
      await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(() => reportError(new Error('killed'))))]);
    };
    await tab.openFile('a.pgn', '1. e4');
    await kill();
    await tab.typeAtEnd(' Ke7 *');
    await page.locator('.cm-lintRange-error', { hasText: 'Ke7' }).waitFor();
    await kill();
    await kill();
    await tab.tool('save').click();
    assert.equal((await tab.download(() => tab.button('Save as UTF-8').click())).bytes.toString(), '1. e4 Ke7 *');
    await tab.button('Restart').click();
    await tab.typeAtEnd('\n\n1. Ke2 *');
    await page.locator('.cm-lintRange-error', { hasText: 'Ke2' }).waitFor();
    tab.faults = tab.faults.filter((fault) => !fault.includes('killed'));
  });
});
