// Measures the page in Chromium: node web/scripts/measure.mjs GAMES.pgn
// Work is the processor time of a thread, from Chromium's own trace.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launch, Tab } from '../test/tab.mjs';

const games = readFileSync(process.argv[2], 'utf8');
const typed = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7';
const folder = mkdtempSync(path.join(tmpdir(), 'arbiter-measure-'));
const browser = await launch();

/** The milliseconds of each task of the page and of the worker. */
async function tasksDuring(page, work) {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  return ['CrRendererMain', 'DedicatedWorker thread'].map((name) => {
    const threads = events.filter(({ args }) => args?.name === name).map(({ tid }) => tid);
    return events.filter(({ name, tid }) => name.endsWith('RunTask') && threads.includes(tid)).map(({ tdur = 0 }) => tdur / 1000);
  });
}

const starts = [];
for (let run = 0; run < 5; ++run) {
  const { page } = await Tab.open(await browser.newContext());
  starts.push(await (await page.waitForFunction(() => document.querySelector('.cm-lintRange-error') && performance.now())).jsonValue());
  await page.close();
}
console.log(`To the first squiggle, median of 5: ${Math.round(starts.sort((a, b) => a - b)[2])} ms`);

for (const text of [games.slice(0, games.indexOf('[Event ', 1)), games, games.repeat(10)]) {
  const tab = await Tab.open(await browser.newContext());
  const { page } = tab;
  writeFileSync(path.join(folder, 'a.pgn'), text);
  const opening = await tasksDuring(page, async () => {
    await page.locator('input[type=file]').setInputFiles(path.join(folder, 'a.pgn'));
    await page.getByRole('textbox', { name: 'a.pgn' }).waitFor();
    await tab.games.first().waitFor();
    await page.waitForTimeout(3000);
  });
  await tab.typeAtEnd('\n\n');
  // The work that waits for a pause is done first.
  await page.waitForTimeout(3000);
  const typing = await tasksDuring(page, () => page.keyboard.type(typed, { delay: 120 }));
  const longest = (threads) => threads.map((tasks) => Math.round(Math.max(...tasks))).join(' and ');
  const each = typing.map((tasks) => (tasks.reduce((a, b) => a + b, 0) / typed.length).toFixed(1)).join(' and ');
  console.log(`${text.length} characters, page and worker: longest step ${longest(opening)} ms in opening, ${longest(typing)} ms in typing; ${each} ms a key`);
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });
