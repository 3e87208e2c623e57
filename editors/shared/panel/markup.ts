import type { Step } from '../protocol';
import type { Action } from './messages';
import { pageWords } from './wording';

const text = (words: string): string => words.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function iconButton(attribute: string, label: string, outline: string): string {
  return `<button ${attribute} title="${text(label)}" aria-label="${text(label)}"><svg viewBox="0 0 16 16"><path d="${outline}"/></svg></button>`;
}

/** The empty panel. No text from a file is ever put into markup: the page's script sets it as text. */
export function panelMarkup(): string {
  const words = pageWords();
  const stepButton = (step: Step, outline: string): string => iconButton(`data-step="${step}"`, words[step], outline);
  const actionButton = (action: Action, outline: string): string => iconButton(`id="${action}" data-action="${action}"`, words[action], outline);
  return `
  <p id="notice" hidden></p>
  <main id="game" hidden>
    <h1 id="title"></h1>
  <p id="opening"></p>
    <p id="readOnly" role="status" hidden>${text(words.readOnly)}</p>
    <div id="board" data-vscode-context='{"preventDefaultContextMenuItems": true, "webviewSection": "board"}'>
      <div id="picture"></div>
      <div id="choices" role="dialog" aria-label="${text(words.choices)}" hidden></div>
    </div>
    <nav aria-label="${text(words.steps)}">
      ${stepButton('first', 'M4 3v10M12 3 7 8l5 5')}
      ${stepButton('previous', 'M10.5 3l-5 5 5 5')}
      ${stepButton('next', 'M5.5 3l5 5-5 5')}
      ${stepButton('last', 'M12 3v10M4 3l5 5-5 5')}
      <span class="gap"></span>
      ${stepButton('previousVariation', 'M3 10.5l5-5 5 5')}
      ${stepButton('nextVariation', 'M3 5.5l5 5 5-5')}
      <span class="gap"></span>
      ${actionButton('flip', 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3')}
    </nav>
    <nav aria-label="${text(words.edits)}">
      ${actionButton('undo', 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7')}
      ${actionButton('redo', 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3')}
      ${actionButton('save', 'M2.5 2.5h9l2 2v9h-11zM5.5 2.5v3h4v-3M5 13.5V9h6v4.5')}
      <span class="gap"></span>
      ${actionButton('promote', 'M3 2.5h10M5 8.5l3-3 3 3M8 5.5V11a2.5 2.5 0 0 1-2.5 2.5H3')}
      ${actionButton('find', 'M11 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0M10 10l3.5 3.5')}
    ${actionButton('review', 'M2.5 2.5v11h11M5 10l2.5-4 2.5 2.5L13 4')}
    </nav>
    <div id="state">
      <div id="caption" aria-live="polite"></div>
      <p id="replaces" hidden>${text(words.replaces)}</p>
    </div>
    <p id="comment"></p>
    <section id="evaluation" hidden>
      <div><strong id="summary" data-waiting="${text(words.thinking)}"></strong><p id="line"></p></div>
      <button id="insert" data-action="insertLine" title="${text(words.insertLineTip)}">${text(words.insertLine)}</button>
    </section>
    <div id="graph" role="group" aria-label="${text(words.graph)}" hidden></div>
  <section id="explorer" aria-label="${text(words.explorer)}" hidden>
    <div id="narrow" role="search">
      <input id="player" placeholder="${text(words.player)}" aria-label="${text(words.player)}">
      <select id="side" aria-label="${text(words.side)}"><option value="">${text(words.side)}</option><option value="first"></option><option value="second"></option></select>
      <input id="years" placeholder="${text(words.years)}" aria-label="${text(words.years)}" title="2024, 2020-2024, 2020-">
    </div>
    <p id="found"></p>
    <div id="nextMoves"></div>
    <div id="games"></div>
  </section>
  <p id="position"></p>
  </main>`;
}
