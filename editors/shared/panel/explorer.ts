import type { Board, Exploration, ExplorerFilter } from '../protocol';
import type { Text } from './text';

/** Keeps the table of other games in step with the board. */
export class Explorer {
  filter: ExplorerFilter = {};
  private subject: string | undefined;
  private search: AbortController | undefined;

  constructor(private readonly show: (view: Exploration | 'searching', filter: ExplorerFilter) => void) {}

  follow(text: Text, board: Board): void {
    // The game at the cursor is left out of the answer, so the answer depends on which game that is, and on all others.
    const subject = JSON.stringify([text.file, board.version, board.position, board.steps.first, this.filter]);
    if (subject === this.subject) return;
    this.reset();
    this.subject = subject;
    this.show('searching', this.filter);
    this.search = new AbortController();
    const { signal } = this.search;
    void text.ask('arbiter/explore', this.filter, signal).then((found) => {
      if (found && !signal.aborted) this.show(found, this.filter);
    });
  }

  reset(): void {
    this.search?.abort();
    this.subject = undefined;
  }
}
