import * as vscode from 'vscode';
import { msg } from '../../../shared/language';
import { BoardController, type EditorWish, type Host } from '../../../shared/panel/controller';
import type { ToPage } from '../../../shared/panel/messages';
import type { Text } from '../../../shared/panel/text';
import type { Board } from '../../../shared/protocol';
import type { CursorTracker } from '../editor/cursor';
import { moveCursor, openAt, toRange } from '../editor/editing';
import { reasonOf, showFailure, withoutLinks } from '../editor/notifications';
import { isSearched, nameOf } from '../editor/uris';
import type { Server } from '../server/server';
import type { Orientation } from './orientation';
import { Writer } from './writer';

/** The server hears of a changed file a little later than these watchers do. */
const afterChangeMs = 600;

type EditorText = Text & { editor: vscode.TextEditor };

/** VS Code's side of the board panel. */
export class PanelHost implements Host<EditorText>, vscode.Disposable {
  private disposed = false;
  private changeTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly controller: BoardController<EditorText>;
  private readonly writer = new Writer();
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
    const controller = (this.controller = new BoardController(this, orientation));
    const refreshSoon = controller.refreshSoon.bind(controller);
    const records = vscode.workspace.createFileSystemWatcher('**/*.{pgn,chess,toguz,tgk,aether}');
    // Of a folder that comes or goes, VS Code reports only the folder, which may have any name.
    const names = vscode.workspace.createFileSystemWatcher('**/*', false, true);
    this.subscriptions = vscode.Disposable.from(
      this.marker,
      records,
      names,
      ...[names.onDidCreate, records.onDidChange, names.onDidDelete].map((event) => event(this.searchAgain.bind(this))),
      // An open file counts as it stands, so a change in any, or closing one unsaved, changes the rows.
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && document !== cursor.editor?.document && document.uri.scheme !== 'output') this.searchAgain(document.uri);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        this.searchAgain(uri);
      }),
      cursor.onDidChange(refreshSoon),
      panel.onDidChangeViewState(refreshSoon),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('files')) refreshSoon();
      }),
      // A half-typed move becomes an error when the typing pauses, and the board then says so too.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        if (uris.some((uri) => uri.toString() === cursor.editor?.document.uri.toString())) refreshSoon();
      }),
      server.onDidChange(controller.startAfresh.bind(controller)),
      panel.webview.onDidReceiveMessage(controller.hear.bind(controller)),
    );
  }

  dispose(): void {
    this.disposed = true;
    this.orientation.flipped = false;
    clearTimeout(this.changeTimer);
    this.controller.dispose();
    this.subscriptions.dispose();
  }

  text(): EditorText | undefined {
    const editor = this.panel.visible ? this.cursor.editor : undefined;
    if (!editor) return undefined;
    return {
      editor,
      file: editor.document.uri.toString(),
      document: editor.document,
      cursor: () => ({ line: editor.selection.active.line, character: editor.selection.active.character }),
      ask: (method, params, signal) => this.server.ask(method, editor, params, signal),
      moveCursor: (to) => moveCursor(editor, to),
      write: (change, cursor) => this.writer.write(editor, change, cursor),
    };
  }

  isServed(): boolean {
    return this.server.running;
  }

  isReadOnly({ editor }: EditorText): Promise<boolean> {
    return this.writer.isReadOnly(editor.document);
  }

  mark(text: EditorText | undefined, board: Board | null): void {
    const editor = text?.editor;
    for (const visible of vscode.window.visibleTextEditors) {
      visible.setDecorations(this.marker, visible === editor && board?.range ? [toRange(board.range)] : []);
    }
    // Two files may show the same position, and then only the name tells where a move goes.
    this.panel.title = editor ? msg('Board: {file}', { file: nameOf(editor.document.uri) }) : msg('Board');
  }

  post(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }

  inform(words: string): void {
    void vscode.window.showInformationMessage(withoutLinks(words));
  }

  fail(error: unknown): void {
    showFailure(msg("Arbiter's board: {reason}", { reason: reasonOf(error) }), {});
  }

  async obey(wish: EditorWish, { editor }: EditorText): Promise<void> {
    switch (wish.type) {
      case 'open':
        await openAt(this.server.fileOf(wish.uri), wish.range, editor);
        break;
      case 'review':
        await this.server.review(editor);
        break;
      case 'find':
        // Not awaited: the board goes on following the cursor while the list is open.
        void vscode.commands.executeCommand('arbiter.findPosition');
        break;
      case 'undo':
      case 'redo':
        await this.runInEditor(editor, wish.type);
        break;
      case 'save':
        await this.save(editor.document);
        break;
    }
  }

  private searchAgain(file: vscode.Uri): void {
    if (!isSearched(file)) return;
    clearTimeout(this.changeTimer);
    this.changeTimer = setTimeout(this.controller.searchAgain.bind(this.controller), afterChangeMs);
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
}
