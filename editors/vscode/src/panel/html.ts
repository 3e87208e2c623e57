import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Step } from '../protocol';

function iconButton(attribute: string, label: string, outline: string): string {
  return `<button ${attribute} title="${label}" aria-label="${label}"><svg viewBox="0 0 16 16"><path d="${outline}"/></svg></button>`;
}

function stepButton(step: Step, label: string, outline: string): string {
  return iconButton(`data-step="${step}"`, label, outline);
}

/** The empty page. No text from a file is ever put into markup: the page's script sets it as text. */
export function pageHtml(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const nonce = randomUUID();
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, file)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
  <link rel="stylesheet" nonce="${nonce}" href="${address('media/page.css')}">
  <title>Board</title>
</head>
<body>
  <p id="notice" hidden></p>
  <main id="game" hidden>
    <h1 id="title"></h1>
    <div id="board" data-vscode-context='{"preventDefaultContextMenuItems": true, "webviewSection": "board"}'>
      <div id="picture"></div>
      <div id="choices" role="dialog" aria-label="Choose the move" hidden></div>
    </div>
    <nav aria-label="Steps">
      ${stepButton('first', 'Start of the game (Home)', 'M4 3v10M12 3 7 8l5 5')}
      ${stepButton('previous', 'Previous move (Left)', 'M10.5 3l-5 5 5 5')}
      ${stepButton('next', 'Next move (Right)', 'M5.5 3l5 5-5 5')}
      ${stepButton('last', 'End of the line (End)', 'M12 3v10M4 3l5 5-5 5')}
      <span class="gap"></span>
      ${stepButton('previousVariation', 'Previous variation (Up)', 'M3 10.5l5-5 5 5')}
      ${stepButton('nextVariation', 'Next variation (Down)', 'M3 5.5l5 5 5-5')}
      <span class="gap"></span>
      ${iconButton('id="flip"', 'Flip the board (F)', 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3')}
    </nav>
    <div id="caption" aria-live="polite"></div>
    <p id="replaces" hidden>A move on the board replaces the one at the cursor.</p>
    <p id="comment"></p>
    <section id="evaluation" hidden>
      <div><strong id="summary"></strong><p id="line"></p></div>
      <button id="insert" title="Write this line into the text">Insert line</button>
    </section>
    <p id="position"></p>
  </main>
  <script nonce="${nonce}" src="${address('dist/page.js')}"></script>
</body>
</html>`;
}
