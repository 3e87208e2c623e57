import * as vscode from 'vscode';
import { isSearched } from '../editor/uris';
import type { FileChange } from '../../../shared/worker/messages';
import { contentsOf, entryOf } from './mirror';
import { pathInMemory } from './paths';
import type { Thread } from './thread';

type Changes = AsyncIterable<FileChange> | FileChange[];

// A file that cannot be read is left out, as a folder is that the native server cannot list.
const ignore = (): undefined => undefined;

/** Keeps the workspace's records in the worker's memory, for the server to search. */
export class WorkspaceMirror implements vscode.Disposable {
  private watchers: vscode.Disposable | undefined;
  private queue = Promise.resolve();

  constructor(private readonly thread: Thread) {}

  /** Starts to copy and to watch, unless it has. The promise is kept once all changes so far are copied. */
  start(): Promise<void> {
    if (!this.watchers) {
      // Of a folder that comes or goes, VS Code reports the folder and not its files, so every name is watched.
      const watcher = vscode.workspace.createFileSystemWatcher('**/*');
      const onSearched = (event: vscode.Event<vscode.Uri>, changes: (file: vscode.Uri) => Changes): vscode.Disposable =>
        event((file) => {
          if (isSearched(file)) this.apply(changes(file));
        });
      this.watchers = vscode.Disposable.from(
        watcher,
        onSearched(watcher.onDidCreate, (file) => news(file, true)),
        onSearched(watcher.onDidChange, (file) => news(file, false)),
        onSearched(watcher.onDidDelete, (file) => [{ type: 'remove', path: pathInMemory(file) }]),
        vscode.workspace.onDidChangeWorkspaceFolders(({ added }) => {
          this.copy(added);
        }),
      );
      this.copy(vscode.workspace.workspaceFolders ?? []);
    }
    return this.queue;
  }

  /** Watchers are slow, and some folders have none. */
  saved(file: vscode.Uri): void {
    if (this.watchers) this.apply(news(file, false));
  }

  dispose(): void {
    this.watchers?.dispose();
  }

  private copy(folders: readonly vscode.WorkspaceFolder[]): void {
    for (const { uri } of folders) this.apply(contentsOf(uri, ignore));
  }

  private apply(changes: Changes): void {
    this.queue = this.queue.then(async () => {
      let hasChanged = false;
      for await (const change of changes) {
        this.thread.postMessage(change);
        hasChanged = true;
      }
      const word = { jsonrpc: '2.0', method: 'workspace/didChangeWatchedFiles', params: { changes: [] } };
      if (hasChanged) this.thread.postMessage({ type: 'rpc', json: JSON.stringify(word) });
    });
  }
}

/** What is now at a name. A folder that was there before has nothing new, as its files are reported one by one. */
async function* news(file: vscode.Uri, isNew: boolean): AsyncGenerator<FileChange> {
  const type = (await vscode.workspace.fs.stat(file).then(undefined, ignore))?.type;
  if (type !== undefined && (isNew || type !== vscode.FileType.Directory)) yield* entryOf(file, type, ignore);
}
