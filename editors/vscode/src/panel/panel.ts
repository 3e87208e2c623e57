import * as vscode from 'vscode';
import type { CursorTracker } from '../cursor';
import type { Orientation } from '../orientation';
import type { Server } from '../server';
import { BoardController } from './controller';
import { GroupLock } from './groupLock';
import { pageHtml } from './html';

const viewType = 'arbiter.board';

/** There is one board panel. It opens on command and comes back when the window is reloaded. */
export function registerBoardPanel(
  extensionUri: vscode.Uri,
  server: Server,
  cursor: CursorTracker,
  orientation: Orientation,
): vscode.Disposable {
  let open: vscode.WebviewPanel | undefined;
  const groupLock = new GroupLock();
  const resource = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, path);

  function adopt(panel: vscode.WebviewPanel): void {
    open?.dispose();
    open = panel;
    const controller = new BoardController(panel, server, cursor, orientation);
    panel.onDidDispose(() => {
      controller.dispose();
      if (open === panel) open = undefined;
    });
    groupLock.guard(panel);
    panel.iconPath = { light: resource('media/board-light.svg'), dark: resource('media/board-dark.svg') };
    panel.webview.options = { enableScripts: true, localResourceRoots: [resource('dist'), resource('media')] };
    panel.webview.html = pageHtml(panel.webview, extensionUri);
  }

  return vscode.Disposable.from(
    groupLock,
    vscode.commands.registerCommand('arbiter.showBoard', () => {
      if (open?.visible) open.reveal(undefined, true);
      else if (open) open.reveal(vscode.ViewColumn.Beside, true);
      else adopt(vscode.window.createWebviewPanel(viewType, 'Board', { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true }));
    }),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel(panel) {
        adopt(panel);
        return Promise.resolve();
      },
    }),
  );
}
