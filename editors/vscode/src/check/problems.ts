import * as vscode from 'vscode';
import { isServed } from '../editor/documents';
import type { Server } from '../server/server';
import { isWithin } from '../editor/uris';

type FileProblems = [vscode.Uri, vscode.Diagnostic[]];

/** Shows what a check found on disk, except in open files: the server speaks for those. */
export class DiskProblems implements vscode.Disposable {
  private readonly byUri = new Map<string, FileProblems>();
  private readonly collection = vscode.languages.createDiagnosticCollection('arbiter check');
  /** `onDidDeleteFiles` tells only of what is deleted from inside VS Code. */
  private readonly deletions = vscode.workspace.createFileSystemWatcher('**', true, true);
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    const onOpenedOrClosed = ({ uri }: vscode.TextDocument): void => {
      if (this.byUri.has(uri.toString())) this.publish();
    };
    this.subscriptions = vscode.Disposable.from(
      this.collection,
      this.deletions,
      this.deletions.onDidDelete((uri) => {
        this.replace([uri]);
      }),
      server.onDidChange(this.publish.bind(this)),
      vscode.workspace.onDidOpenTextDocument(onOpenedOrClosed),
      vscode.workspace.onDidCloseTextDocument(onOpenedOrClosed),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        if (this.byUri.has(uri.toString())) this.replace([uri]);
      }),
      vscode.workspace.onDidDeleteFiles(({ files }) => {
        this.replace(files);
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        this.replace(files.map(({ oldUri }) => oldUri));
      }),
    );
  }

  /** Forgets all that was known in the given files and folders, and shows what was found in its place. */
  replace(roots: readonly vscode.Uri[], found: FileProblems[] = []): void {
    const known = this.byUri.size;
    for (const [key, [file]] of this.byUri) {
      if (roots.some((root) => isWithin(file, root))) this.byUri.delete(key);
    }
    if (this.byUri.size === known && found.length === 0) return;
    for (const problems of found) this.byUri.set(problems[0].toString(), problems);
    this.publish();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private publish(): void {
    const served = this.server.running ? vscode.workspace.textDocuments.filter(isServed) : [];
    const servedUris = new Set(served.map(({ uri }) => uri.toString()));
    const shown = [...this.byUri].filter(([key]) => !servedUris.has(key));
    this.collection.clear();
    this.collection.set(shown.map(([, problems]) => problems));
  }
}
