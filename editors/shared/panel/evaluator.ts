import type { Board, Evaluation } from '../protocol';
import type { EvaluationView } from './messages';
import type { Text } from './text';

/** Someone who steps quickly through a game should not start a search at each move. */
const settleMs = 150;

/** Keeps the evaluation of the board on show. */
export class Evaluator {
  private subject: string | undefined;
  private document: Text['document'] | undefined;
  private search: AbortController | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private result: Evaluation | null = null;

  constructor(private readonly show: (view: EvaluationView) => void) {}

  /** Its edits fit only the text that it was made for. */
  evaluationOf({ document }: Text): Evaluation | null {
    return document === this.document ? this.result : null;
  }

  follow(text: Text, board: Board): void {
    // The edits that insert the line depend on the text and the place, not only on the position.
    const subject = JSON.stringify([text.file, board.version, board.position, board.steps]);
    if (subject === this.subject && text.document === this.document) return;
    this.reset();
    this.subject = subject;
    this.document = text.document;
    this.show(board.evaluates ? 'thinking' : 'none');
    if (board.evaluates) this.timer = setTimeout(() => void this.evaluate(text), settleMs);
  }

  /** Cancels the search and forgets its result. */
  reset(): void {
    clearTimeout(this.timer);
    this.search?.abort();
    this.subject = undefined;
    this.result = null;
  }

  private async evaluate(text: Text): Promise<void> {
    this.search = new AbortController();
    const { signal } = this.search;
    const result = await text.ask('arbiter/evaluate', {}, signal);
    if (signal.aborted) return;
    this.result = result;
    this.show(result ? { summary: result.summary, line: result.line, insertable: result.edits.length > 0 } : 'none');
  }
}
