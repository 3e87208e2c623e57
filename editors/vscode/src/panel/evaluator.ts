import * as vscode from 'vscode';
import type { Board, Evaluation } from '../../../shared/protocol';
import type { Server } from '../server/server';
import type { EvaluationView } from '../../../shared/panel/messages';

/** Someone who steps quickly through a game should not start a search at each move. */
const settleMs = 150;

/** Keeps the evaluation of the board on show. */
export class Evaluator {
  private subject: string | undefined;
  private document: vscode.TextDocument | undefined;
  private search: vscode.CancellationTokenSource | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private result: Evaluation | null = null;

  constructor(
    private readonly server: Server,
    private readonly show: (view: EvaluationView) => void,
  ) {}

  /** Its edits fit only the text that it was made for. */
  evaluationOf(document: vscode.TextDocument): Evaluation | null {
    return document === this.document ? this.result : null;
  }

  follow(editor: vscode.TextEditor, board: Board): void {
    // The edits that insert the line depend on the text and the place, not only on the position.
    const subject = JSON.stringify([editor.document.uri.toString(), board.version, board.position, board.steps]);
    if (subject === this.subject && editor.document === this.document) return;
    this.reset();
    this.subject = subject;
    this.document = editor.document;
    this.show(board.evaluates ? 'thinking' : 'none');
    if (board.evaluates) this.timer = setTimeout(() => void this.evaluate(editor), settleMs);
  }

  /** Cancels the search and forgets its result. */
  reset(): void {
    clearTimeout(this.timer);
    this.search?.cancel();
    this.subject = undefined;
    this.result = null;
  }

  private async evaluate(editor: vscode.TextEditor): Promise<void> {
    this.search = new vscode.CancellationTokenSource();
    const { token } = this.search;
    const result = await this.server.ask('arbiter/evaluate', editor, {}, token);
    if (token.isCancellationRequested) return;
    this.result = result;
    this.show(result ? { summary: result.summary, line: result.line, insertable: result.edits.length > 0 } : 'none');
  }
}
