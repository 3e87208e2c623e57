// Retakes the pictures in docs/images from the files in examples/.
import { mkdirSync, readFileSync } from 'node:fs';
import { stockfish } from '../test/support/programs.mjs';
import { Workbench } from '../test/support/workbench.mjs';

const images = '../../docs/images';
const workbench = new Workbench();

const openExample = (name) => workbench.open(name, readFileSync(`../../examples/${name}`));

async function useTheme(theme, cssClass) {
  workbench.server.changeSettings({ 'workbench.colorTheme': theme, 'arbiter.engine.path': stockfish });
  await workbench.page.locator(`.monaco-workbench.${cssClass}`).waitFor();
}

/** Takes the editor area, down to `height`, and then clears it. */
async function shoot(name, height) {
  // Hovers fade in and colours arrive last, and neither says when it is done.
  await workbench.page.waitForTimeout(1000);
  const area = await workbench.page.locator('.part.editor').boundingBox();
  await workbench.page.screenshot({ path: `${images}/${name}.png`, clip: { ...area, height: height ?? area.height } });
  await workbench.clear();
}

async function shootPanel() {
  const editor = await openExample('chess.pgn');
  const board = await workbench.showBoard();
  await board.part('picture').waitFor();
  await editor.clickOn('g6?');
  await board.expect('comment', /pin/);
  if (stockfish) await board.expect('line', /Nxe5/);
  await board.focus();
  await shoot('vscode-panel');
}

async function shootHover() {
  const editor = await openExample('mistakes.pgn');
  await editor.squiggles.first().waitFor();
  await editor.hoverOver('Nc5', 'pinned');
  await shoot('vscode-hover', 440);
}

async function shootCompletion() {
  const editor = await openExample('arena.toguz');
  await editor.press('Control+End', 'Control+Space');
  await editor.suggestions.first().waitFor();
  await editor.press('Control+Space');
  await workbench.page.locator('.suggest-details img').waitFor();
  await shoot('vscode-completion', 480);
}

try {
  mkdirSync(images, { recursive: true });
  await workbench.start({
    viewport: { width: 1160, height: 760 },
    deviceScaleFactor: 1.5,
    settings: {
      'breadcrumbs.enabled': false,
      'editor.fontSize': 15,
      'editor.hover.above': false,
      'editor.lightbulb.enabled': 'off',
      'editor.occurrencesHighlight': 'off',
    },
  });
  await workbench.run('View: Toggle Primary Side Bar Visibility');
  await useTheme('Light Modern', 'vs');
  await shootPanel();
  await shootHover();
  await useTheme('Dark Modern', 'vs-dark');
  await shootCompletion();
} finally {
  await workbench.stop();
}
