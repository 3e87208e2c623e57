import type { Wish } from '../panel/messages';
import type { Board } from '../protocol';
import { byId } from './dom';

let drawn = '';

/** A column for each move that has a value. It rises where the first player is better. */
export function showGraph({ graph, range }: Board, send: (wish: Wish) => void): void {
  const box = byId('graph');
  box.hidden = graph.length < 2;
  if (JSON.stringify(graph) !== drawn) {
    drawn = JSON.stringify(graph);
    box.replaceChildren(
      ...graph.map((point) => {
        const column = document.createElement('button');
        column.title = column.ariaLabel = point.label;
        column.className = point.fault;
        // The arrow keys step through the game already.
        column.tabIndex = -1;
        column.style.setProperty('--share', `${50 + 50 * point.height}%`);
        column.addEventListener('click', send.bind(undefined, { type: 'goTo', range: point.range }));
        return column;
      }),
    );
  }
  for (const [index, column] of [...box.children].entries()) column.ariaCurrent = String(JSON.stringify(graph[index]?.range) === JSON.stringify(range));
}
