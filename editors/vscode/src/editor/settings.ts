import * as vscode from 'vscode';

/** A path from a setting, where `~` is the home folder. */
function pathIn(value: unknown, home: vscode.Uri | undefined): string {
  return typeof value === 'string' ? value.trim().replace(/^~(?=[/\\])/, (tilde) => home?.fsPath ?? tilde) : '';
}

/** A setting that names a program. These have the scope `machine`, so no workspace can set them. */
export function programSetting(key: 'server.path' | 'engine.path', home: vscode.Uri | undefined): string {
  return pathIn(vscode.workspace.getConfiguration('arbiter').get(key), home);
}

/** The folders outside a Git repository that its arbiter.json may name. No workspace can set these either. */
export function allowedFolders(home: vscode.Uri | undefined): string[] {
  const folders = vscode.workspace.getConfiguration('arbiter').get('allowedFolders');
  return Array.isArray(folders) ? folders.map((folder) => pathIn(folder, home)).filter(Boolean) : [];
}
