import * as vscode from 'vscode';
import { isFile, isServed } from '../editor/documents';
import { foldersAbove, nameOf, settingsName } from '../editor/uris';

/** Watches each arbiter.json that may hold for an open file. The server's own watcher sees only the workspace. */
export class SettingsFiles implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly watchedFolders = new Set<string>();
  private readonly subscriptions: { dispose(): unknown }[] = [
    this.changed,
    vscode.workspace.onDidOpenTextDocument(this.watchAbove.bind(this)),
    // Watchers are slow, and some folders have none.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      if (nameOf(uri) === settingsName) this.changed.fire(uri);
    }),
  ];

  /** One was written or deleted. */
  readonly onDidChange = this.changed.event;

  constructor() {
    this.watch(`**/${settingsName}`);
    for (const document of vscode.workspace.textDocuments) this.watchAbove(document);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private watchAbove(document: vscode.TextDocument): void {
    if (!isFile(document.uri) || !isServed(document)) return;
    for (const folder of foldersAbove(document.uri)) {
      if (this.watchedFolders.has(folder.toString())) return;
      this.watchedFolders.add(folder.toString());
      if (!vscode.workspace.getWorkspaceFolder(folder)) this.watch(new vscode.RelativePattern(folder, settingsName));
    }
  }

  private watch(pattern: vscode.GlobPattern): void {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const tell = this.changed.fire.bind(this.changed);
    this.subscriptions.push(watcher, watcher.onDidCreate(tell), watcher.onDidChange(tell), watcher.onDidDelete(tell));
  }
}
