// Files go by URI and not by path, so that the same code serves Unix, Windows and file systems that are not on a disk.
import * as vscode from 'vscode';

export const settingsName = 'arbiter.json';

export function nameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** From the file's own folder up to the root. */
export function foldersAbove(file: vscode.Uri): vscode.Uri[] {
  const parent = vscode.Uri.joinPath(file, '..');
  return parent.path.length < file.path.length ? [parent, ...foldersAbove(parent)] : [];
}

export function isWithin(file: vscode.Uri, root: vscode.Uri): boolean {
  return `${file.toString()}/`.startsWith(root.toString().replace(/\/?$/, '/'));
}

/** What a search of a folder passes over, as in workspace/files/discovery.cpp. */
export const unsearchedName = /^(\.|node_modules$)/;

/** Whether a search of the workspace comes to this file or folder. */
export function isSearched(uri: vscode.Uri): boolean {
  return !vscode.workspace.asRelativePath(uri, false).split('/').some((name) => unsearchedName.test(name));
}
