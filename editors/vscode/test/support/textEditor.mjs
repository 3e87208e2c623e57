import assert from 'node:assert/strict';
import { until } from './until.mjs';

/** One open file. */
export class TextEditor {
  constructor(page, name) {
    this.page = page;
    this.root = page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"]`);
    this.squiggles = this.root.locator('.squiggly-error');
    this.hints = this.root.locator('.view-line [class*="dyn-rule"]');
    this.hover = page.locator('.monaco-resizable-hover .monaco-hover:not(.hidden)');
    this.suggestions = page.locator('.suggest-widget.visible .monaco-list-row');
  }

  async waitForFocus() {
    await this.root.and(this.page.locator('.focused')).waitFor();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text) {
    await this.page.keyboard.type(text);
  }

  /** The lines on screen, without inlay hints. */
  lines() {
    return this.root.locator('.view-lines').first().evaluate((view) =>
      [...view.children]
        .sort((a, b) => parseFloat(a.style.top) - parseFloat(b.style.top))
        .map((line) => [...line.querySelectorAll('span > span:not([class*="dyn-rule"])')].map((span) => span.textContent).join(''))
        .map((line) => line.replaceAll('\u00a0', ' ')),
    );
  }

  /** The text on screen, with one space for each run of spaces and line breaks. */
  async text() {
    return (await this.lines()).join(' ').replace(/\s+/g, ' ').trim();
  }

  async expectText(expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    await until(async () => compare(await this.text(), expected));
  }

  async expectSquiggles(count) {
    await until(async () => assert.equal(await this.squiggles.count(), count));
  }

  /** Where the first `word` is on screen, and how its first letter looks. */
  find(word) {
    return until(() => this.root.locator('.view-lines').first().evaluate(measure, word));
  }

  async clickOn(word) {
    const { x, y } = await this.find(word);
    await this.page.mouse.click(x, y);
  }

  /** Rests the mouse on a word until its hover shows `expected`. */
  async hoverOver(word, expected) {
    await until(async () => {
      const { x, y } = await this.find(word);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 3 });
      await this.hover.filter({ hasText: expected }).waitFor({ timeout: 2500 });
    });
  }

  async leaveHover() {
    await this.page.mouse.move(0, 0);
    await this.press('Escape');
  }

  /** Takes the first suggestion, once that is the expected one. */
  async acceptSuggestion(label) {
    await this.suggestions.and(this.page.locator('.focused')).filter({ hasText: label }).waitFor();
    await this.press('Tab');
  }

  /** Shows the board beside the open list. VS Code ignores the key until the server has sent the first row's preview. */
  async showPreview() {
    await this.suggestions.and(this.page.locator('.focused')).locator('.can-expand-details').waitFor({ state: 'attached' });
    await this.press('Control+Space');
  }

  /** Opens the menu of code actions and takes one. */
  async applyAction(title) {
    const entry = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    await until(async () => {
      await this.press('Escape', 'Control+.');
      await entry.waitFor({ timeout: 2500 });
    });
    // The menu ignores clicks until the mouse has moved.
    const { x, y, height } = await entry.boundingBox();
    await this.page.mouse.move(x + 60, y + height / 2, { steps: 3 });
    await entry.click();
  }
}

/** Runs in the browser. A word may span several text nodes. */
function measure(view, word) {
  for (const line of [...view.children].sort((a, b) => parseFloat(a.style.top) - parseFloat(b.style.top))) {
    let offset = line.textContent.replaceAll('\u00a0', ' ').indexOf(word);
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node && offset >= 0; offset -= node.length, node = walker.nextNode()) {
      if (offset >= node.length) continue;
      const range = new Range();
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      const { right, top, height } = range.getBoundingClientRect();
      const { color, fontStyle, textDecorationLine } = getComputedStyle(node.parentElement);
      return { x: right - 1, y: top + height / 2, color, fontStyle, textDecorationLine };
    }
  }
  throw new Error(`"${word}" is not on screen`);
}
