import type { Board, Exploration, ExplorerFilter } from '../protocol';
import { typingPauseMs, type Text } from './text';

/** Keeps the table of other games in step with the board. */
export class Explorer {
  filter: ExplorerFilter = {};
  private subject: string | undefined;
  private version: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private search: AbortController | undefined;

  constructor(private readonly show: (view: Exploration | 'searching', filter: ExplorerFilter) => void) {}

  follow(text: Text, board: Board): void {
    // The game at the cursor is left out of the answer, so the answer depends on which game that is, and on all others.
    const subject = JSON.stringify([text.file, board.version, board.position, board.steps.first, this.filter]);
    if (subject === this.subject) return;
    const isTyped = this.version !== undefined && this.version !== board.version;
    this.reset();
    this.subject = subject;
    this.version = board.version;
    this.show('searching', this.filter);
    this.search = new AbortController();
    const { signal } = this.search;
    const ask = async (): Promise<void> => {
      const found = await text.ask('arbiter/explore', this.filter, signal);
      if (found && !signal.aborted) this.show(found, this.filter);
    };
    this.timer = setTimeout(() => void ask(), isTyped ? typingPauseMs : 0);
  }

  reset(): void {
    clearTimeout(this.timer);
    this.search?.abort();
    this.subject = this.version = undefined;
  }
}
