import { Decoration } from '@codemirror/view';
import { msg } from '../../../shared/language';
import { startPage } from '../../../shared/page/page';
import { BoardController } from '../../../shared/panel/controller';
import { panelMarkup } from '../../../shared/panel/markup';
import type { Commands } from '../commands';
import type { Desk } from '../files/desk';
import { marker } from './editor';
import type { OpenFile } from '../files/openFile';
import type { Server } from '../server';
import { attempt, element, inform, reasonOf, warn } from './widgets';

const inPlay = Decoration.mark({ class: 'inPlay' });

/** Puts the board panel, which VS Code has too, at the end of `parent`. */
export function addBoard(parent: HTMLElement, server: Server, desk: Desk, commands: Commands): void {
  const box = parent.appendChild(element('section', { id: 'panel', ariaLabel: msg('Board'), tabIndex: 0, innerHTML: panelMarkup() }));
  const controller = new BoardController<OpenFile>(
    {
      text: () => desk.current,
      isServed: () => server.isRunning,
      mark(file, board) {
        if (!file || (board && board.version !== file.version)) return;
        const [from = 0, to = 0] = board?.range ? [file.offsetOf(board.range.start), file.offsetOf(board.range.end)] : [];
        marker.set(file.view, Decoration.set(from < to ? inPlay.range(from, to) : []));
      },
      post(message) {
        show(message);
      },
      obey(wish) {
        if (wish.type === 'open') desk.showDocument({ uri: wish.uri, selection: wish.range });
        else if (wish.type !== 'find') void attempt(commands.run.bind(commands, wish.type));
      },
      inform,
      fail(error) {
        warn(msg("Arbiter's board: {reason}", { reason: reasonOf(error) }));
      },
    },
    { flipped: false },
  );
  const show = startPage(box, controller.hear.bind(controller));
  desk.follow((news) => {
    if (news === 'all') controller.startAfresh();
    else if (news !== 'diagnostics') controller.refreshSoon();
  });
}
