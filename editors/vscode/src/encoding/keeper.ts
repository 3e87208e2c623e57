import * as vscode from 'vscode';
import { recordLanguages } from '../editor/documents';
import { msg } from '../language';
import { reasonOf, showFailure } from '../editor/notifications';
import type { Program } from '../platform/program';
import { nameOf } from '../server/uris';
import { chooseEncoding, encodingApi, encodingOf, isKnown } from './api';
import { encodingOnDisk } from './onDisk';

function hasChosenEncoding(document: vscode.TextDocument): boolean {
  const setting = vscode.workspace.getConfiguration('files', document).inspect<string>('encoding');
  // Plain `utf8` stands in many a shared settings file, and was not meant for records.
  return (setting?.workspaceFolderLanguageValue ?? setting?.workspaceLanguageValue ?? setting?.globalLanguageValue) !== undefined;
}

/**
 * Reopens a record in the encoding that `arbiter encoding` names. `files.autoGuessEncoding` will not do: it reads only
 * the start of a file, and knows nothing of arbiter.json.
 */
export class EncodingKeeper implements vscode.Disposable {
  /** The encoding that a document got by default or from here. Any other is the user's choice. */
  private readonly given = new WeakMap<vscode.TextDocument, string>();
  private readonly warned = new WeakSet<vscode.TextDocument>();
  /** In turn, since a reopening is itself a change that asks for a look. */
  private queue = Promise.resolve();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(this.review.bind(this)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // A change that leaves the text saved came from the disk.
      if (contentChanges.length > 0 && !document.isDirty) this.review(document);
    }),
  );

  constructor(
    private readonly program: () => Program,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.reviewAll();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  reviewAll(): void {
    for (const document of vscode.workspace.textDocuments) this.review(document);
  }

  private review(document: vscode.TextDocument): void {
    if (!recordLanguages.includes(document.languageId) || !this.program().canRead(document.uri)) return;
    this.queue = this.queue
      .then(() => this.mend(document))
      .catch((error: unknown) => {
        this.log.error(`The encoding of ${document.fileName} was not set: ${reasonOf(error)}`);
      });
  }

  private async mend(document: vscode.TextDocument): Promise<void> {
    const { name, id: wanted } = await encodingOnDisk(this.program(), document.uri);
    const current = encodingOf(document);
    if (document.isClosed || current === wanted) return;
    if (current !== undefined && (current !== (this.given.get(document) ?? 'utf8') || hasChosenEncoding(document))) return;

    if (!document.isDirty && (await isKnown(wanted))) {
      await encodingApi.openTextDocument(document.uri, { encoding: wanted });
      this.given.set(document, wanted);
    } else if (wanted !== 'utf8' && document.getText().includes('\ufffd') && !this.warned.has(document)) {
      this.warned.add(document);
      const message = msg('{file} is in {encoding}, but is not open in it. Saving it now would destroy the letters shown as {mark}.', {
        file: nameOf(document.uri),
        encoding: name,
        mark: '\ufffd',
      });
      showFailure(message, { [msg('Choose the encoding')]: () => chooseEncoding(document) });
    }
  }
}
