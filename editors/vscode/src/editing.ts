import * as vscode from 'vscode';
import type { Position, Range } from 'vscode-languageclient';
import type { VersionedEdits } from './protocol';

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function moveCursor(editor: vscode.TextEditor, { line, character }: Position): void {
  editor.selection = new vscode.Selection(line, character, line, character);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Applies the edits as one undo step, unless the text has changed since they were made. */
export async function applyEdits(editor: vscode.TextEditor, { version, edits }: VersionedEdits): Promise<boolean> {
  if (version !== editor.document.version) return false;
  if (edits.length === 0) return true;
  return editor.edit((builder) => {
    for (const { range, newText } of edits) builder.replace(toRange(range), newText);
  });
}
