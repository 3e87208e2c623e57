import * as vscode from 'vscode';

/** A setting that names a program. These have the scope `machine`, so no workspace can set them. */
export function programSetting(key: 'server.path' | 'engine.path', home: vscode.Uri | undefined): string {
  const value = vscode.workspace.getConfiguration('arbiter').get<unknown>(key);
  return typeof value === 'string' ? value.trim().replace(/^~(?=[/\\])/, (tilde) => home?.fsPath ?? tilde) : '';
}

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
    review: settings.get('review'),
    format: settings.get('format'),
  };
}
