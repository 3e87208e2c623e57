import * as vscode from 'vscode';
import { allowedFolders, programSetting } from '../editor/settings';

export function openServerSetting(): void {
  void vscode.commands.executeCommand('workbench.action.openSettings', 'arbiter.server.path');
}

/** The settings object of docs/protocol.md. */
export function serverSettings(home: vscode.Uri | undefined): object {
  const settings = vscode.workspace.getConfiguration('arbiter');
  const { kind } = vscode.window.activeColorTheme;
  return {
    clientCommands: true,
    theme: kind === vscode.ColorThemeKind.Dark || kind === vscode.ColorThemeKind.HighContrast ? 'dark' : 'light',
    language: settings.get('language'),
    pictures: settings.get('pictures'),
    inlayHints: settings.get('inlayHints'),
    solver: settings.get('solver'),
    engine: { path: programSetting('engine.path', home), moveTime: settings.get('engine.moveTime'), options: settings.get('engine.options') },
    allowedFolders: allowedFolders(home),
    review: settings.get('review'),
    format: settings.get('format'),
  };
}
