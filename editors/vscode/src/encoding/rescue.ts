import * as vscode from 'vscode';
import { isFile, recordLanguages } from '../editor/documents';
import { reasonOf, showFailure, withoutLinks } from '../editor/notifications';
import { nameOf } from '../editor/uris';
import { msg } from '../../../shared/language';
import type { Program } from '../program';
import { Damage, lostLetter, undecodedBytes } from './damage';
import { textOnDisk } from './onDisk';

/** VS Code stops asking a listener that has kept a few saves waiting for longer than 1.5 seconds. */
const longestWaitMs = 1200;

const isDamaged = (document: vscode.TextDocument): boolean =>
  recordLanguages.includes(document.languageId) && isFile(document.uri) && document.getText().includes(lostLetter);

/** The copy lies beside the file, so that the same arbiter.json holds for it. */
async function keepCopy(file: vscode.Uri, bytes: Uint8Array): Promise<vscode.Uri> {
  const copy = file.with({ path: `${file.path}.${Date.now()}.bak` });
  await vscode.workspace.fs.writeFile(copy, bytes);
  return copy;
}

/**
 * VS Code saves each letter that it could not decode as U+FFFD, and no extension can refuse a save. So the old bytes are
 * copied first, and the letters are then put back from the copy. The copy stays unless all of them are.
 */
export class LetterRescue implements vscode.Disposable {
  /** Since the last two changes that looked like a reading from disk. The first key after one looks so too. */
  private readonly damages = new WeakMap<vscode.TextDocument, Damage[]>();
  /** Read as soon as damage is seen, in case a busy window saves without waiting. */
  private readonly earlyBytes = new WeakMap<vscode.TextDocument, Promise<Uint8Array | undefined>>();
  private readonly copies = new WeakMap<vscode.TextDocument, Promise<vscode.Uri | undefined>>();
  /** In turn, since Replace in Files saves many files at once. */
  private queue = Promise.resolve();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(this.noteDamage.bind(this)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0) return;
      for (const damage of this.damages.get(document) ?? []) damage.follow(contentChanges);
      if (!document.isDirty) this.noteDamage(document);
    }),
    vscode.workspace.onWillSaveTextDocument((event) => {
      if (!isDamaged(event.document)) return;
      event.waitUntil(Promise.race([this.copyBeforeSave(event.document), new Promise((resolve) => setTimeout(resolve, longestWaitMs))]));
    }),
    vscode.workspace.onDidSaveTextDocument(this.mendAfterSave.bind(this)),
  );

  constructor(
    private readonly program: () => Program,
    private readonly log: vscode.LogOutputChannel,
  ) {
    for (const document of vscode.workspace.textDocuments) this.noteDamage(document);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Puts in the letters that the file on disk has, and saves it as UTF-8. */
  async convert(document: vscode.TextDocument): Promise<void> {
    await this.putBack(document, document, await textOnDisk(this.program(), document.uri));
  }

  private noteDamage(document: vscode.TextDocument): void {
    if (!isDamaged(document)) return;
    this.damages.set(document, [...(this.damages.get(document) ?? []).slice(-1), new Damage(document.getText())]);
    const earlier = this.earlyBytes.get(document);
    this.earlyBytes.set(document, undecodedBytes(document).then((bytes) => bytes ?? earlier, () => earlier));
  }

  private copyBeforeSave(document: vscode.TextDocument): Promise<unknown> {
    const early = this.earlyBytes.get(document);
    // A save that failed has left its copy for this one.
    const copy =
      this.copies.get(document) ??
      undecodedBytes(document)
        .then((bytes) => bytes ?? early)
        .then((bytes) => bytes && keepCopy(document.uri, bytes))
        .catch((error: unknown) => {
          const values = { file: nameOf(document.uri), reason: reasonOf(error) };
          showFailure(msg('Saving {file} may lose letters, and no copy of it could be kept: {reason}', values), {});
          return undefined;
        });
    this.copies.set(document, copy);
    return copy;
  }

  private mendAfterSave(saved: vscode.TextDocument): void {
    const copying = this.copies.get(saved);
    this.earlyBytes.delete(saved);
    if (!copying) return;
    this.copies.delete(saved);
    this.queue = this.queue.then(async () => {
      const copy = await copying;
      if (!copy) return;
      const names = { file: nameOf(saved.uri), copy: nameOf(copy) };
      try {
        if (await this.mendFrom(copy, saved)) {
          return void vscode.window.showInformationMessage(withoutLinks(msg('{file} is now in UTF-8, which keeps all its letters.', names)));
        }
      } catch (error) {
        this.log.error(`The letters of ${saved.fileName} were not put back: ${reasonOf(error)}`);
      }
      showFailure(msg('Saving {file} has lost letters. The file as it was is kept as {copy}.', names), {});
    });
  }

  private async mendFrom(copy: vscode.Uri, saved: vscode.TextDocument): Promise<boolean> {
    const trueText = await textOnDisk(this.program(), copy);
    // Replace in Files closes a document once it is saved.
    const document = await vscode.workspace.openTextDocument(saved.uri);
    const isWhole = (await this.putBack(document, saved, trueText)) && !document.getText().includes(lostLetter);
    if (isWhole) await vscode.workspace.fs.delete(copy);
    return isWhole;
  }

  /** `watched` is the document whose edits were followed, which may be an earlier one of the same file. */
  private async putBack(document: vscode.TextDocument, watched: vscode.TextDocument, trueText: string): Promise<boolean> {
    if (!document.encoding.startsWith('utf8') || (document !== watched && document.getText() !== watched.getText())) return false;
    const repairs = this.damages.get(watched)?.map((damage) => damage.repairs(document, trueText)).find(Boolean);
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, repairs ?? []);
    return repairs !== undefined && (await vscode.workspace.applyEdit(edit)) && document.save();
  }
}
