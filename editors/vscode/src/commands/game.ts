import * as vscode from 'vscode';
import type { CursorTracker } from '../editor/cursor';
import { msg, plural } from '../../../shared/language';
import { withoutLinks } from '../editor/notifications';
import type { Server } from '../server/server';
import { nameOf } from '../editor/uris';
import { fileBeside } from './saveDialog';

const mostRemarks = 3;

/** VS Code does not say which file a Markdown preview shows, but the preview can bring up its source. */
async function sourceOfPreview(): Promise<vscode.TextEditor | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputCustom && input.viewType.includes('markdown')) return vscode.window.showTextDocument(input.uri);
  if (!(input instanceof vscode.TabInputWebview && input.viewType.endsWith('markdown.preview'))) return undefined;
  await vscode.commands.executeCommand('markdown.showSource');
  return vscode.window.activeTextEditor;
}

export function registerGameCommands(server: Server, cursor: CursorTracker): vscode.Disposable {
  function withEditor(work: (editor: vscode.TextEditor) => Promise<void>): () => Promise<unknown> {
    return async () => {
      const editor = (await sourceOfPreview()) ?? cursor.editor;
      return editor ? work(editor) : vscode.window.showInformationMessage(msg('There is no board at the cursor.'));
    };
  }

  async function exportPage(puzzles: boolean, editor: vscode.TextEditor): Promise<void> {
    const target = await vscode.window.showSaveDialog({ defaultUri: fileBeside(editor.document, '.html'), filters: { HTML: ['html'] } });
    if (!target) return;
    const page = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: msg('Reading the games') }, () =>
      server.ask('arbiter/page', editor, { puzzles }),
    );
    if (page) await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(page.html));
    const saved = withoutLinks(msg('Saved {path}', { path: nameOf(target) }));
    if (!page) void vscode.window.showWarningMessage(msg('The page was not made, since the text has changed or the server has stopped.'));
    else if (page.errors === 0 && page.remarks.length === 0) void vscode.window.showInformationMessage(saved);
    else {
      const errors = page.errors === 0 ? '' : ` (${plural(page.errors, '{count} error', '{count} errors')})`;
      void vscode.window.showWarningMessage([saved + errors, ...page.remarks.slice(0, mostRemarks).map(withoutLinks)].join('. '));
    }
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('arbiter.reviewGame', withEditor(server.review.bind(server))),
    vscode.commands.registerCommand('arbiter.mendGames', withEditor(server.mend.bind(server, false))),
    vscode.commands.registerCommand('arbiter.mendTogether', withEditor(server.mend.bind(server, true))),
    vscode.commands.registerCommand('arbiter.writeSettings', (uri: string, text: string) =>
      vscode.workspace.fs.writeFile(server.fileOf(uri), new TextEncoder().encode(text)),
    ),
    vscode.commands.registerCommand('arbiter.exportPage', withEditor(exportPage.bind(undefined, false))),
    vscode.commands.registerCommand('arbiter.exportWorksheet', withEditor(exportPage.bind(undefined, true))),
  );
}
