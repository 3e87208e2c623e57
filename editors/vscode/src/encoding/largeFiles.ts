import * as vscode from 'vscode';
import { msg } from '../../../shared/language';
import { reasonOf, showFailure } from '../editor/notifications';
import type { Program } from '../program';
import { nameOf } from '../editor/uris';
import { isKnown } from './choice';
import { encodingOnDisk } from './onDisk';

const largestDocument = 50 * 2 ** 20;
const recordName = /\.(pgn|chess|toguz|tgk|aether)$/i;

/** A very large file has a tab but no document. So its present encoding cannot be seen, and the user has to decide. */
export function warnOfLargeFiles(program: () => Program, log: vscode.LogOutputChannel): vscode.Disposable {
  async function warn(file: vscode.Uri): Promise<void> {
    if ((await vscode.workspace.fs.stat(file)).size <= largestDocument) return;
    const { name, id, guess } = await encodingOnDisk(program(), file);
    if (id === 'utf8' && guess) {
      const mixed = msg('{file} mixes UTF-8 with another encoding. Saving it here would lose letters.', { file: nameOf(file) });
      showFailure(mixed, {});
    }
    if (id.startsWith('utf')) return;
    // This reopens the file, and then fails to hand over its document.
    const reopen = (): unknown => vscode.workspace.openTextDocument(file, { encoding: id }).then(undefined, () => undefined);
    const message = msg('{file} is in {encoding}. Reopen it in that encoding before saving, or letters will be lost.', {
      file: nameOf(file),
      encoding: name,
    });
    showFailure(message, (await isKnown(id)) ? { [msg('Reopen')]: reopen } : {});
  }

  function review(tabs: readonly vscode.Tab[]): void {
    for (const { input } of tabs) {
      if (!(input instanceof vscode.TabInputText) || !recordName.test(input.uri.path) || !program().canRead(input.uri)) continue;
      warn(input.uri).catch((error: unknown) => {
        log.error(`The encoding of ${input.uri.fsPath} was not found: ${reasonOf(error)}`);
      });
    }
  }

  review(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs));
  return vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
    review(opened);
  });
}
