import * as vscode from 'vscode';
import type { Position, Range, TextEdit } from 'vscode-languageclient';

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** How long to wait for a window that says nothing, as one does whose editor has just been closed. */
const echoTimeout = 1000;

/**
 * Resolves once the window has confirmed the move. Its confirmation overwrites `editor.selection`, so one that came
 * after the next move would put the cursor back for a moment, and a quick key would step from there.
 */
export async function moveCursor(editor: vscode.TextEditor, { line, character }: Position): Promise<void> {
  const target = new vscode.Selection(line, character, line, character);
  editor.revealRange(target, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  if (editor.selection.isEqual(target)) return;
  await new Promise<void>((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      listener.dispose();
      resolve();
    };
    const timer = setTimeout(finish, echoTimeout);
    const listener = vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
      if (textEditor === editor && selections[0]?.isEqual(target)) finish();
    });
    editor.selection = target;
  });
}

/** Applies the edits as one undo step, unless the text has changed since they were made. */
export async function applyEdits(editor: vscode.TextEditor, { version, edits }: { version: number; edits: TextEdit[] }): Promise<boolean> {
  if (version !== editor.document.version) return false;
  if (edits.length === 0) return true;
  return editor.edit((builder) => {
    for (const { range, newText } of edits) builder.replace(toRange(range), newText);
  });
}

/** Shows a place in any file, in the group of `beside`, with the cursor at its end. */
export async function openAt(file: vscode.Uri, range: Range, beside: vscode.TextEditor): Promise<void> {
  const { end } = toRange(range);
  await vscode.window.showTextDocument(file, { viewColumn: beside.viewColumn ?? vscode.ViewColumn.Active, selection: new vscode.Range(end, end) });
}
