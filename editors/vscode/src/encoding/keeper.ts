import * as vscode from 'vscode';
import { recordLanguages } from '../editor/documents';
import { msg } from '../../../shared/language';
import { reasonOf, showFailure } from '../editor/notifications';
import type { Program } from '../program';
import { nameOf } from '../editor/uris';
import { chooseEncoding, isKnown } from './choice';
import { lostLetter, undecodedBytes } from './damage';
import { encodingOnDisk, type Encoding } from './onDisk';
import type { LetterRescue } from './rescue';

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
  private readonly guesses = vscode.languages.createDiagnosticCollection('arbiter.encoding');
  /** In turn, since a reopening is itself a change that asks for a look. */
  private queue = Promise.resolve();
  private readonly subscriptions = vscode.Disposable.from(
    this.guesses,
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      this.guesses.delete(uri);
    }),
    vscode.workspace.onDidSaveTextDocument((document) => {
      if (this.guesses.has(document.uri)) this.review(document);
    }),
    vscode.workspace.onDidOpenTextDocument(this.review.bind(this)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // A change that leaves the text saved came from the disk.
      if (contentChanges.length > 0 && !document.isDirty) this.review(document);
    }),
  );

  constructor(
    private readonly program: () => Program,
    private readonly rescue: LetterRescue,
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
    const { version } = document;
    const onDisk = await encodingOnDisk(this.program(), document.uri);
    const isUsersChoice = document.encoding !== (this.given.get(document) ?? 'utf8') || hasChosenEncoding(document);
    const wantsReopening = document.encoding !== onDisk.id && !isUsersChoice;
    const canReopen = wantsReopening && (await isKnown(onDisk.id));
    if (document.isClosed) return;
    // An edit meanwhile may have been saved already, as by Replace in Files, and then the answer no longer holds.
    if (canReopen && !document.isDirty && document.version === version) {
      await vscode.workspace.openTextDocument(document.uri, { encoding: onDisk.id });
      this.given.set(document, onDisk.id);
    } else if (!isUsersChoice && !this.warned.has(document) && document.getText().includes(lostLetter)) {
      await this.warn(document, onDisk);
    }
    this.showGuess(document, document.encoding === onDisk.id ? onDisk.guess : undefined);
  }

  private async warn(document: vscode.TextDocument, { name, id }: Encoding): Promise<void> {
    const isShown = vscode.window.visibleTextEditors.some((editor) => editor.document === document);
    if (!isShown || !(await undecodedBytes(document))) return;
    this.warned.add(document);
    const values = { file: nameOf(document.uri), encoding: name, mark: lostLetter };
    if (id === 'utf8') {
      const message = msg('{file} holds text in another encoding too, which is shown as {mark}.', values);
      showFailure(message, { [msg('Convert to UTF-8')]: () => this.rescue.convert(document) });
    } else {
      const message = msg('{file} is in {encoding}, but is not open in it, so some letters are shown as {mark}.', values);
      showFailure(message, { [msg('Choose the encoding')]: () => chooseEncoding(document) });
    }
  }

  private showGuess({ uri }: vscode.TextDocument, guess: string | undefined): void {
    const note = guess && new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), guess, vscode.DiagnosticSeverity.Information);
    this.guesses.set(uri, note ? [Object.assign(note, { source: 'arbiter', code: 'guessed-encoding' })] : undefined);
  }
}
