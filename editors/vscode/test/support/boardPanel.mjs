import assert from 'node:assert/strict';
import { until } from './until.mjs';

/** The board beside the text. */
export class BoardPanel {
  constructor(frame) {
    this.frame = frame;
  }

  part(id) {
    return this.frame.locator(`#${id}`);
  }

  cell(name) {
    return this.frame.locator(`[data-cell="${name}"]`);
  }

  button(label) {
    return this.frame.getByRole('button', { name: label });
  }

  async expect(id, pattern) {
    await until(async () => assert.match(await this.part(id).filter({ visible: true }).innerText(), pattern));
  }

  /** Clicks the cells of one move, and waits for the position after it. */
  async play(...cells) {
    const before = await this.part('position').filter({ visible: true }).textContent();
    for (const name of cells) await this.cell(name).click();
    await until(async () => assert.notEqual(await this.part('position').textContent(), before));
  }

  async focus() {
    await this.part('caption').click();
  }
}
