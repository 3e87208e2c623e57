// The exported pages, in the browser that the other tests use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { arbiter, requireProgram } from './support/programs.mjs';
import { until } from './support/until.mjs';

const run = (input, ...args) => execFileSync(arbiter, [...args, '-'], { input, encoding: 'utf8' });
const screens = { desktop: { width: 1200, height: 700 }, phone: { width: 390, height: 700 } };
const prose = 'Some words about the position, to fill the page.\n\n'.repeat(25);
const fenced = (text) => `\n\`\`\`pgn\n${text}\n\`\`\`\n\n`;

function roundRobin() {
  const players = ['Orlin, Vera', 'Müller, Jan', 'Bekova, Aida', 'Marsh, Tom', 'Сейтов, Ерлан', '<img src=x>'];
  const games = players.flatMap((white, row) => players.slice(row + 1).map((black, at) => ({ white, black, round: ((2 * row + at + 1) % 5) + 1 })));
  return games.map(({ white, black, round }) => `[Event "Cup"]\n[Round "${round}"]\n[White "${white}"]\n[Black "${black}"]\n\n1. d4 d5 1-0\n`).join('\n');
}

describe('an exported page', () => {
  let browser;
  const folder = mkdtempSync(path.join(tmpdir(), 'arbiter-page-'));
  before(async () => (browser = await chromium.launch({ executablePath: requireProgram('chromium', 'chromium-browser', 'google-chrome') })));
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(name, text, options, ...flags) {
    const [source, target] = [name, `${name}.html`].map((each) => path.join(folder, each));
    writeFileSync(source, text);
    execFileSync(arbiter, ['export', '--to', 'html', '--output', target, ...flags, source]);
    const page = await browser.newPage(options);
    page.on('pageerror', assert.ifError);
    await page.goto(pathToFileURL(target).href);
    return page;
  }

  /** The board on show is the picture that `arbiter show` draws after these moves. */
  async function expectBoard(page, moves, ...flags) {
    const parse = (svg) => new DOMParser().parseFromString(svg, 'text/html').querySelector('svg').innerHTML;
    const drawn = await page.evaluate(parse, run(moves, 'show', '--format', 'svg', ...flags));
    await until(async () => assert.equal((await page.locator('.board > svg').innerHTML()).replaceAll('Board-', ''), drawn));
  }

  async function tabTo(page, selector) {
    for (let count = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); count += 1) {
      assert.ok(count < 100, `Tab does not reach ${selector}`);
      await page.keyboard.press('Tab');
    }
  }

  const expectToFit = async (page) => assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const sheetsOf = async (page) => (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;

  for (const [name, first, reply, other] of [
    ['a.pgn', '1. e4', 'e5', '1... c5'],
    ['a.toguz', '1. 76(10)', '22(10)', '1... 33(10)'],
    ['a.aether', '1. [1] b1 ⊕ c3', '2. [01] c3 ⊕ d1', '2. [2] c1 ⊕ d3'],
  ]) {
    it(`replays ${name} by a click and by keys, from both sides`, async () => {
      const page = await open(name, `${first} ${reply} (${other}) *`);
      await page.locator('article a').first().click();
      await expectBoard(page, first);
      await page.keyboard.press('ArrowRight');
      await expectBoard(page, `${first} ${reply}`);
      await page.keyboard.press('ArrowDown');
      await expectBoard(page, `${first} ${other}`);
      await page.getByRole('button', { name: 'Flip the board' }).click();
      await expectBoard(page, `${first} ${other}`, '--flip');
      await page.getByRole('button', { name: 'Previous move' }).click();
      await expectBoard(page, first, '--flip');
    });
  }

  for (const [screen, viewport] of Object.entries(screens)) {
    it(`leads through a lesson by keys and by scrolling, on a ${screen}`, async () => {
      const table = `|${' wide heading |'.repeat(12)}\n|${'-|'.repeat(12)}\n\n`;
      const text = `# Lesson\n${fenced('1. e4 e5')}${prose}${fenced('2. Nf3')}${fenced('2. f4')}${table}${prose}${fenced('orientation: black\n1. d4')}`;
      const page = await open('lesson.md', text, { viewport });
      await expectToFit(page);
      await tabTo(page, 'article');
      await page.keyboard.press('End');
      await expectBoard(page, '1. e4 e5 2. Nf3');
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('f');
      await expectBoard(page, '1. e4 e5 2. f4', '--flip');
      const move = await page.locator('[aria-current]').boundingBox();
      assert.ok(await page.evaluate(({ x, y }) => document.elementFromPoint(x + 4, y + 8).matches('[aria-current]'), move), 'the move is in view');
      await until(async () => assert.equal(await page.evaluate(() => history.state?.isFlipped), true));
      await page.reload();
      await expectBoard(page, '1. e4 e5 2. f4', '--flip');
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expectBoard(page, '1. d4', '--flip');
    });

    it(`opens a worksheet's solution only when asked, on a ${screen}`, async () => {
      const page = await open('sheet.pgn', '1. f3 e5 2. g4 {Fatal. [#] [%cal Gd8h4] Win.} Qh4# 0-1\n\n'.repeat(12), { viewport }, '--puzzles');
      await expectToFit(page);
      assert.doesNotMatch(await page.locator('body').innerText(), /h4|Fatal/);
      assert.equal(await page.locator('.viewer').isVisible(), false);
      await tabTo(page, '.puzzle:nth-of-type(2) summary');
      await page.keyboard.press('Enter');
      await page.locator('.puzzle .viewer').waitFor();
      assert.equal((await page.locator('body').innerText()).match(/h4/g).length, 1);
      await page.keyboard.press('ArrowRight');
      await expectBoard(page, '1. f3 e5 2. g4 Qh4#', '--flip');
      assert.equal(await sheetsOf(page), 3, 'two sheets of six, and the solutions');
      await page.emulateMedia({ media: 'print' });
      assert.equal((await page.locator('.solutions').innerText()).match(/h4/g).length, 12);
    });

    it(`filters a bulletin and goes to a game by keys, on a ${screen}`, async () => {
      const page = await open('cup.pgn', roundRobin(), { viewport });
      await expectToFit(page);
      assert.equal(await page.locator('.standings .self').count(), 6);
      await tabTo(page, 'input');
      await page.keyboard.type('muller <img');
      assert.deepEqual(await page.locator('article:visible h2').allInnerTexts(), ['5. Müller, Jan – <img src=x>']);
      assert.equal(await page.locator('img').count(), 0);
      await page.keyboard.press('Tab');
      await tabTo(page, '.games a');
      await page.keyboard.press('Enter');
      await until(async () => assert.match(await page.locator('.viewer p').innerText(), /^5\. Müller/));
      await page.keyboard.press('ArrowRight');
      await expectBoard(page, '1. d4');
    });
  }

  it('keeps the words of a record as text, and fits a phone with no script', async () => {
    const markup = '<img src=x onerror=alert(1)></script>&amp;';
    const page = await open('a.pgn', `[Event "${markup}"]\n\n1. e4 {${markup} [#]} e5 $201 *`, { javaScriptEnabled: false, viewport: { width: 320, height: 600 } });
    assert.equal(await page.title(), markup);
    assert.equal(await page.locator('article').getByText(markup, { exact: true }).count(), 2);
    assert.equal(await page.locator('img').count(), 0);
    assert.equal(await page.locator('.viewer').isVisible(), false);
    const { x, width } = await page.locator('figure svg').last().boundingBox();
    assert.ok(x >= 0 && x + width <= 320);
  });

  it('fits each kazan\'s name beside its count in Kazakh', async () => {
    const page = await open('a.toguz', '1. 76(10) $201 *', {}, '--language', 'kk');
    assert.equal(await page.locator('html').getAttribute('lang'), 'kk');
    const name = page.locator('figure text', { hasText: 'Қостаушы' });
    const [box, words, count] = await name.evaluate((text) => [text.previousSibling, text, text.nextSibling].map((each) => each.getBoundingClientRect().toJSON()));
    assert.ok(box.left < words.left && words.right < count.left);
  });
});
