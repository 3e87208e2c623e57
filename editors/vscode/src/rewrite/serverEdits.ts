// The edits that the server starts. The library would hand them to `workspace.applyEdit`, which writes even into a
// read-only editor.
import * as vscode from 'vscode';
import { TextDocumentEdit, TextEdit, type ApplyWorkspaceEditParams, type ApplyWorkspaceEditResult } from 'vscode-languageclient';
import { applyEdits } from '../editor/editing';
import { withoutLinks } from '../editor/notifications';
import { msg } from '../../../shared/language';
import { isReadOnly } from '../panel/readOnly';
import { nameOf } from '../editor/uris';

/** Only an editor in view shows whether a command has made it read-only, so this waits for one. */
async function editorOf(document: vscode.TextDocument): Promise<vscode.TextEditor | undefined> {
  const inView = (): vscode.TextEditor | undefined => vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  if (inView()) return inView();
  void vscode.window.showInformationMessage(withoutLinks(msg('The changes will be written when you return to {file}.', { file: nameOf(document.uri) })));
  return new Promise((resolve) => {
    const look = (): void => {
      if (!inView() && !document.isClosed) return;
      listeners.dispose();
      resolve(inView());
    };
    const listeners = vscode.Disposable.from(vscode.window.onDidChangeVisibleTextEditors(look), vscode.workspace.onDidCloseTextDocument(look));
  });
}

export async function applyServerEdit({ edit }: ApplyWorkspaceEditParams, fileOf: (uri: string) => vscode.Uri): Promise<ApplyWorkspaceEditResult> {
  const change = edit.documentChanges?.[0];
  if (!TextDocumentEdit.is(change)) return { applied: false };
  const { uri, version } = change.textDocument;
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === fileOf(uri).toString());
  const readOnly = { applied: false, failureReason: msg('This file is read-only.') };
  if (document && (await isReadOnly(document))) return readOnly;
  const editor = document && (await editorOf(document));
  const edits = change.edits.filter((each) => TextEdit.is(each));
  if (!editor || version === null || !(await applyEdits(editor, { version, edits }))) return { applied: false };
  return edits.length > 0 && editor.document.version === version ? readOnly : { applied: true };
}
