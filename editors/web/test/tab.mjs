// arbiter.html in Chromium, opened from the disk and used as a person would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { requireProgram } from '../../vscode/test/support/programs.mjs';
import { until } from '../../vscode/test/support/until.mjs';

export const pageFile = path.resolve(process.env.ARBITER_PAGE || path.join(import.meta.dirname, '../../../build-web/arbiter.html'));
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export const launch = () => chromium.launch({ executablePath: requireProgram('chromium', 'chromium-browser', 'google-chrome') });

/** Makes Chromium a browser such as Firefox, which cannot write a file back. */
export function withoutPickers() {
  delete window.showOpenFilePicker;
  delete window.showSaveFilePicker;
}

export class Tab {
  /** What the page has thrown, and what its policy has had to refuse. */
  faults = [];

  constructor(page) {
    this.page = page;
    this.editor = page.locator('.cm-content');
    this.notices = page.locator('#notices');
    this.games = page.locator('#list').getByRole('option');
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
  }

  static async open(context) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(pathToFileURL(pageFile).href);
    await tab.editor.waitFor();
    return tab;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  /** A button of the header, in any language. */
  tool(command) {
    return this.page.locator(`header .${command}`);
  }

  async pick(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tool('open').click()]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async openFile(name, content) {
    await this.pick(name, content);
    await this.page.getByRole('textbox', { name }).waitFor();
  }

  /** Drags real files in from the desktop. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 500, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, ...drag });
  }

  /** Into whatever has the focus. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async typeAtEnd(text) {
    await this.editor.press('Control+End');
    await this.page.keyboard.type(text);
  }

  /** The lines on show. */
  async text() {
    return (await this.editor.locator('.cm-line').allTextContents()).join('\n');
  }

  expectText(pattern) {
    return until(async () => (typeof pattern === 'string' ? assert.equal : assert.match)(await this.text(), pattern));
  }

  /** Waits until the board shows a position that matches. */
  expectPosition(pattern) {
    return this.page.locator('#position', { hasText: pattern }).waitFor({ state: 'attached' });
  }

  cell(name) {
    return this.page.locator(`#picture [data-cell="${name}"]`);
  }

  async download(press) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), press()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  save() {
    return this.download(() => this.tool('save').click());
  }
}
