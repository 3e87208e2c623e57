import * as vscode from 'vscode';
import { platform } from '#platform';
import { nameOf } from '../editor/uris';

/** What a save dialog proposes for something that is made from a document. */
export function fileBeside(document: vscode.TextDocument | undefined, extension: string): vscode.Uri | undefined {
  if (document && !document.isUntitled) return vscode.Uri.joinPath(document.uri, '..', nameOf(document.uri).replace(/(\.[^.]*)?$/, extension));
  const folder = platform.home ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder && vscode.Uri.joinPath(folder, `board${extension}`);
}
