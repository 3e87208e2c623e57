import * as vscode from 'vscode';
import type { Position } from 'vscode-languageclient';
import { applyEdits, moveCursor } from '../editor/editing';
import type { VersionedEdits } from '../../../shared/protocol';
import { isReadOnly } from './readOnly';

/** Changes the text for the board, and knows when it cannot be changed. */
export class Writer {
  /** The version at which an edit came to nothing. That is the only sign of an editor made read-only by a command. */
  private readonly refusedAt = new WeakMap<vscode.TextDocument, number>();

  async isReadOnly(document: vscode.TextDocument): Promise<boolean> {
    return this.refusedAt.get(document) === document.version || isReadOnly(document);
  }

  async write(editor: vscode.TextEditor, change: VersionedEdits, cursor: Position): Promise<boolean> {
    const { document } = editor;
    if (!(await applyEdits(editor, change))) return false;
    const refused = change.edits.length > 0 && document.version === change.version;
    if (refused) this.refusedAt.set(document, document.version);
    else await moveCursor(editor, cursor);
    return !refused;
  }
}
