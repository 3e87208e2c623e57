import * as vscode from 'vscode';
import type { Board, Exploration } from '../../../shared/protocol';
import type { Server } from '../server/server';
import { isSearched } from '../editor/uris';

/** The server hears of a changed file a little later than this watcher does. */
const afterChangeMs = 600;

/** Keeps the table of other games in step with the board. */
export class Explorer implements vscode.Disposable {
  private subject: string | undefined;
  private search: vscode.CancellationTokenSource | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly records = vscode.workspace.createFileSystemWatcher('**/*.{pgn,chess,toguz,aether}');
  /** Of a folder that comes or goes, VS Code reports only the folder, which may have any name. */
  private readonly names = vscode.workspace.createFileSystemWatcher('**/*', false, true);

  constructor(
    private readonly server: Server,
    private readonly show: (view: Exploration | 'searching') => void,
    refresh: () => void,
  ) {
    const searchAgain = (file: vscode.Uri): void => {
      if (!isSearched(file)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.reset();
        refresh();
      }, afterChangeMs);
    };
    for (const event of [this.names.onDidCreate, this.records.onDidChange, this.names.onDidDelete]) event(searchAgain);
  }

  follow(editor: vscode.TextEditor, board: Board): void {
    // The game at the cursor is left out of the answer, so the answer depends on which game that is.
    const subject = JSON.stringify([editor.document.uri.toString(), board.position, board.title, board.steps.first]);
    if (subject === this.subject) return;
    this.reset();
    this.subject = subject;
    this.show('searching');
    this.search = new vscode.CancellationTokenSource();
    const { token } = this.search;
    void this.server.ask('arbiter/explore', editor, {}, token).then((found) => {
      if (found && !token.isCancellationRequested) this.show(found);
    });
  }

  reset(): void {
    this.search?.cancel();
    this.subject = undefined;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.reset();
    this.records.dispose();
    this.names.dispose();
  }
}
