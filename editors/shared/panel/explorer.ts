import type { Board, Exploration } from '../protocol';
import type { Text } from './text';

/** Keeps the table of other games in step with the board. */
export class Explorer {
  private subject: string | undefined;
  private search: AbortController | undefined;

  constructor(private readonly show: (view: Exploration | 'searching') => void) {}

  follow(text: Text, board: Board): void {
    // The game at the cursor is left out of the answer, so the answer depends on which game that is.
    const subject = JSON.stringify([text.file, board.position, board.title, board.steps.first]);
    if (subject === this.subject) return;
    this.reset();
    this.subject = subject;
    this.show('searching');
    this.search = new AbortController();
    const { signal } = this.search;
    void text.ask('arbiter/explore', {}, signal).then((found) => {
      if (found && !signal.aborted) this.show(found);
    });
  }

  reset(): void {
    this.search?.abort();
    this.subject = undefined;
  }
}
