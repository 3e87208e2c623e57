import * as vscode from 'vscode';
import type { CursorTracker } from '../editor/cursor';
import { moveCursor, openAt, toRange } from '../editor/editing';
import { msg } from '../../../shared/language';
import { reasonOf, showFailure } from '../editor/notifications';
import type { Orientation } from './orientation';
import type { Board, MoveId, Step } from '../../../shared/protocol';
import type { Server } from '../server/server';
import { nameOf } from '../editor/uris';
import { Evaluator } from './evaluator';
import { Explorer } from './explorer';
import type { FromPage, ToPage } from '../../../shared/panel/messages';
import { Writer } from './writer';

/** Joins a board page to the text: shows the position at the cursor, and carries out what the page asks for. */
export class BoardController implements vscode.Disposable {
  private disposed = false;
  /** Work runs in turn, so that each of several quick keys starts from where the last one led. */
  private queue = Promise.resolve();
  private refreshQueued = false;
  private readonly evaluator: Evaluator;
  private readonly explorer: Explorer;
  private readonly writer: Writer;
  private readonly subscriptions: vscode.Disposable;
  /** An editor without the focus draws no cursor, so the move on the board is marked. */
  private readonly marker = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    // High-contrast themes have no such background, and they alone have this border.
    outline: '1px solid',
    outlineColor: new vscode.ThemeColor('editor.findMatchHighlightBorder'),
    borderRadius: '3px',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly server: Server,
    private readonly cursor: CursorTracker,
    private readonly orientation: Orientation,
  ) {
    this.evaluator = new Evaluator(server, (evaluation) => {
      this.post({ type: 'evaluation', evaluation });
      // The picture now has the best move as an arrow.
      if (typeof evaluation === 'object') this.refreshSoon();
    });
    this.explorer = new Explorer(
      server,
      (exploration) => {
        this.post({ type: 'exploration', exploration });
      },
      this.refreshSoon.bind(this),
    );
    this.writer = new Writer(server);
    this.subscriptions = vscode.Disposable.from(
      this.marker,
      this.explorer,
      cursor.onDidChange(this.refreshSoon.bind(this)),
      panel.onDidChangeViewState(this.refreshSoon.bind(this)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('files')) this.refreshSoon();
      }),
      // A half-typed move becomes an error when the typing pauses, and the board then says so too.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        if (uris.some((uri) => uri.toString() === cursor.editor?.document.uri.toString())) this.refreshSoon();
      }),
      server.onDidChange(() => {
        this.startAfresh();
        this.refreshSoon();
      }),
      panel.webview.onDidReceiveMessage((message: FromPage) => {
        this.enqueue(async () => {
          await this.obey(message);
          this.refreshSoon();
        });
      }),
    );
  }

  dispose(): void {
    this.disposed = true;
    this.orientation.flipped = false;
    this.evaluator.reset();
    this.subscriptions.dispose();
  }

  private startAfresh(): void {
    this.evaluator.reset();
    this.explorer.reset();
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.disposed ? undefined : work()))
      .catch((error: unknown) => {
        showFailure(msg("Arbiter's board: {reason}", { reason: reasonOf(error) }), {});
      });
  }

  private refreshSoon(): void {
    if (this.refreshQueued) return;
    this.refreshQueued = true;
    this.enqueue(() => {
      this.refreshQueued = false;
      return this.refresh();
    });
  }

  private async refresh(): Promise<void> {
    const editor = this.panel.visible ? this.cursor.editor : undefined;
    const board = editor && (await this.server.ask('arbiter/board', editor, { picture: true, ...this.orientation }));
    const readOnly = editor !== undefined && (await this.writer.isReadOnly(editor.document));
    if (this.disposed) return;
    for (const visible of vscode.window.visibleTextEditors) {
      visible.setDecorations(this.marker, visible === editor && board?.range ? [toRange(board.range)] : []);
    }
    const file = editor?.document.uri.toString();
    // Two files may show the same position, and then only the name tells where a move goes.
    this.panel.title = editor ? msg('Board: {file}', { file: nameOf(editor.document.uri) }) : msg('Board');
    if (board) {
      this.post({ type: 'board', board, file, readOnly });
      this.evaluator.follow(editor, board);
      this.explorer.follow(editor, board);
    } else {
      this.startAfresh();
      const text = this.server.running
        ? msg('Put the cursor in a game to see its board. A game whose start position or rules are not known has none.')
        : msg("Arbiter's server is not running.");
      this.post({ type: 'notice', text, file });
    }
  }

  private async obey(message: FromPage): Promise<void> {
    // A page that was hidden comes back empty.
    if (message.type === 'ready') this.startAfresh();
    if (message.type === 'flip') this.orientation.flipped = !this.orientation.flipped;

    // Another file may have come into play since the page was drawn.
    const { editor } = this.cursor;
    if (!editor || editor.document.uri.toString() !== message.file) return;
    switch (message.type) {
      case 'step':
        await this.step(editor, message.step);
        break;
      case 'play':
        await this.play(editor, message.move, message.position);
        break;
      case 'goTo':
        await (message.uri === undefined ? moveCursor(editor, message.range.end) : openAt(this.server.fileOf(message.uri), message.range, editor));
        break;
      case 'review':
        await this.server.review(editor);
        break;
      case 'insertLine':
        await this.insertLine(editor);
        break;
      case 'promote':
        await this.writer.promote(editor);
        break;
      case 'find':
        // Not awaited: the board goes on following the cursor while the list is open.
        void vscode.commands.executeCommand('arbiter.findPosition');
        break;
      case 'undo':
      case 'redo':
        await this.runInEditor(editor, message.type);
        break;
      case 'save':
        await this.save(editor.document);
        break;
    }
  }

  private boardAt(editor: vscode.TextEditor): Promise<Board | null> {
    return this.server.ask('arbiter/board', editor, {});
  }

  private async step(editor: vscode.TextEditor, step: Step): Promise<void> {
    const target = (await this.boardAt(editor))?.steps[step];
    if (target) await moveCursor(editor, target.end);
  }

  private async play(editor: vscode.TextEditor, move: MoveId, position: string): Promise<void> {
    if ((await this.boardAt(editor))?.position !== position) return;
    const play = await this.server.ask('arbiter/play', editor, { move });
    if (!play || !(await this.writer.write(editor, play, play.cursor))) this.post({ type: 'refused' });
  }

  private async insertLine(editor: vscode.TextEditor): Promise<void> {
    const evaluation = this.evaluator.evaluationOf(editor.document);
    // The cursor stays before the new line, ready to step through it.
    if (evaluation) await this.writer.write(editor, evaluation, editor.selection.active);
  }

  /** `document.save()` would close the tab of an untitled game, and open none for its new file. */
  private async save(document: vscode.TextDocument): Promise<void> {
    const { isUntitled } = document;
    await vscode.workspace.save(document.uri);
    // The dialog and the new tab have taken the focus.
    if (isUntitled && !this.disposed) this.panel.reveal();
  }

  /** Undo and redo act on whatever has the focus, so the editor borrows it. */
  private async runInEditor(editor: vscode.TextEditor, command: 'undo' | 'redo'): Promise<void> {
    await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    if (vscode.window.activeTextEditor?.document === editor.document) await vscode.commands.executeCommand(command);
    this.panel.reveal();
  }

  private post(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }
}
