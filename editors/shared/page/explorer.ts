import type { Wish } from '../panel/messages';
import type { Exploration, ExploredGame, ExploredMove, ExplorerFilter } from '../protocol';
import { byId, textElement } from './dom';

function row(onClick: () => void, ...cells: HTMLElement[]): HTMLElement {
  const button = document.createElement('button');
  button.append(...cells);
  button.addEventListener('click', onClick);
  return button;
}

/** The wins of the first player, the draws and the wins of the second. Unfinished games leave a gap. */
function resultsBar({ games, firstWins, draws, secondWins }: ExploredMove): HTMLElement {
  const bar = textElement('span', '');
  bar.className = 'results';
  bar.title = `1-0: ${firstWins}, ½-½: ${draws}, 0-1: ${secondWins}`;
  for (const count of [firstWins, draws, secondWins]) {
    const percent = (100 * count) / games;
    const part = bar.appendChild(textElement('span', percent >= 20 ? `${Math.round(percent)}%` : ''));
    part.style.width = `${percent}%`;
  }
  return bar;
}

const filterParts = ['player', 'side', 'years'] as const;
const field = (part: keyof ExplorerFilter) => byId(part) as HTMLInputElement | HTMLSelectElement;

export function listenToFilter(send: (wish: Wish) => void): void {
  byId('narrow').addEventListener('input', () => {
    send({ type: 'narrow', filter: Object.fromEntries(filterParts.map((part) => [part, field(part).value])) });
  });
}

/** While a search runs, the last answer stays, dimmed, so that the page does not jump at each step. */
export function showExploration(found: Exploration | 'searching', filter: ExplorerFilter, send: (wish: Wish) => void): void {
  byId('explorer').ariaBusy = String(found === 'searching');
  if (found === 'searching') return;
  const moveRow = (move: ExploredMove): HTMLElement =>
    row(send.bind(undefined, { type: 'play', move: move.id, position: found.position }), textElement('b', move.text), textElement('span', move.games.toLocaleString()), resultsBar(move));
  const gameRow = ({ uri, range, title, date, result, next }: ExploredGame): HTMLElement => {
    const button = row(send.bind(undefined, { type: 'goTo', uri, range }), textElement('b', next), textElement('span', title), textElement('span', date.slice(0, 4)), textElement('span', result.replaceAll('1/2', '½')));
    button.title = `${title}\n${date}`;
    return button;
  };
  const isTyping = byId('narrow').contains(document.activeElement);
  // A page that was hidden comes back empty.
  if (!isTyping) for (const part of filterParts) field(part).value = filter[part] ?? '';
  for (const [index, side] of found.sides.entries()) field('side').children[index + 1]?.replaceChildren(side);
  byId('explorer').hidden = found.count === 0 && found.notes.length === 0 && !isTyping;
  byId('found').textContent = [found.summary, ...found.notes].join('. ');
  byId('nextMoves').replaceChildren(...found.moves.map(moveRow));
  byId('games').replaceChildren(...found.games.map(gameRow));
}
