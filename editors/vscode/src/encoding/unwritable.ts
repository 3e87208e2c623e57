import * as vscode from 'vscode';
import { recordLanguages } from '../editor/documents';
import { msg } from '../../../shared/language';
import { showFailure } from '../editor/notifications';
import { nameOf } from '../editor/uris';
import { chooseEncoding } from './choice';

/** The first letter of the text that would not come back from a file in this encoding. */
async function firstUnwritable(text: string, encoding: string): Promise<string | undefined> {
  const letters = [...new Set(text.match(/\P{ASCII}/gu))];
  if (letters.length === 0) return undefined;
  const kept = await vscode.workspace.decode(await vscode.workspace.encode(letters.join(''), { encoding }), { encoding });
  return letters.find((letter) => !kept.includes(letter));
}

/** VS Code saves a letter that the encoding lacks as `?`, and says nothing. This says so, once between saves. */
export function warnOfUnwritableLetters(): vscode.Disposable {
  const warned = new WeakSet<vscode.TextDocument>();
  return vscode.Disposable.from(
    vscode.workspace.onDidSaveTextDocument((document) => warned.delete(document)),
    vscode.workspace.onDidChangeTextDocument(async ({ document, contentChanges }) => {
      const { encoding } = document;
      if (encoding.startsWith('utf') || !recordLanguages.includes(document.languageId)) return;
      const letter = await firstUnwritable(contentChanges.map(({ text }) => text).join(''), encoding);
      if (letter === undefined || !document.isDirty || warned.has(document)) return;
      warned.add(document);
      const message = msg('{file} is in {encoding}, which has no "{letter}" and would save it as "?". Save it as UTF-8 to keep it.', {
        file: nameOf(document.uri),
        encoding,
        letter,
      });
      showFailure(message, { [msg('Choose the encoding')]: () => chooseEncoding(document) });
    }),
  );
}
