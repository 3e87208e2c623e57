import * as vscode from 'vscode';
import { platform } from '#platform';
import { isFile } from '../editor/documents';

function isListed(document: vscode.TextDocument, setting: 'readonlyInclude' | 'readonlyExclude'): boolean {
  const globs = vscode.workspace.getConfiguration('files', document).get<Record<string, boolean>>(setting) ?? {};
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  return Object.keys(globs)
    .filter((glob) => globs[glob])
    .flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]))
    .some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}

/** VS Code does not tell extensions, so this goes by the settings and the permissions that it goes by itself. */
export async function isReadOnly(document: vscode.TextDocument): Promise<boolean> {
  if (!isFile(document.uri)) return false;
  if (isListed(document, 'readonlyInclude') && !isListed(document, 'readonlyExclude')) return true;
  return vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) === false || platform.isWriteProtected(document.uri);
}
