import * as vscode from 'vscode';
import type { CursorTracker } from '../editor/cursor';
import { msg } from '../../../shared/language';
import type { Orientation } from './orientation';
import type { Server } from '../server/server';
import { PanelHost } from './host';
import { GroupLock } from './groupLock';
import { pageHtml } from './html';

const viewType = 'arbiter.board';

function boardTabs(): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  // A tab's view type has a prefix of VS Code's own.
  return tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
}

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
    open = panel;
    const host = new PanelHost(panel, server, cursor, orientation);
    panel.onDidDispose(() => {
      host.dispose();
      if (open === panel) open = undefined;
    });
    groupLock.guard(panel);
    panel.iconPath = { light: resource('media/board-light.svg'), dark: resource('media/board-dark.svg') };
    panel.webview.options = { enableScripts: true, localResourceRoots: [resource('dist'), resource('media')] };
    panel.webview.html = pageHtml(panel.webview, extensionUri);
  }

  async function show(): Promise<void> {
    // After a reload, a board behind another tab has no panel until it is clicked.
    const dormant = open ? [] : boardTabs();
    if (dormant.length > 0) await vscode.window.tabGroups.close(dormant, true);
    if (open?.visible) open.reveal(undefined, true);
    else if (open) open.reveal(vscode.ViewColumn.Beside, true);
    else adopt(vscode.window.createWebviewPanel(viewType, msg('Board'), { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true }));
  }

  return vscode.Disposable.from(
    groupLock,
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (open && event.affectsConfiguration('arbiter.language')) open.webview.html = pageHtml(open.webview, extensionUri);
    }),
    vscode.commands.registerCommand('arbiter.showBoard', show),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel(panel) {
        if (open) panel.dispose();
        else adopt(panel);
        return Promise.resolve();
      },
    }),
  );
}
