import * as vscode from 'vscode';

/** What a list of edits would make of the text's length, and of the cursors. All are offsets. */
interface Outcome {
  growth: number;
  views: { editor: vscode.TextEditor; selections: [anchor: number, active: number][] }[];
}

function outcomeOf(document: vscode.TextDocument, edits: readonly vscode.TextEdit[]): Outcome {
  const spans = edits.map(({ range, newText }) => ({ start: document.offsetAt(range.start), end: document.offsetAt(range.end), size: newText.length }));
  const growthOf = (some: typeof spans): number => some.reduce((sum, { start, end, size }) => sum + size - (end - start), 0);
  const moved = (position: vscode.Position): number => {
    const offset = document.offsetAt(position);
    const kept = spans.find(({ start, end }) => start < offset && offset < end)?.start ?? offset;
    return kept + growthOf(spans.filter(({ end }) => end <= kept));
  };
  const editors = vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
  return {
    growth: growthOf(spans),
    views: editors.map((editor) => ({ editor, selections: editor.selections.map(({ anchor, active }) => [moved(anchor), moved(active)]) })),
  };
}

/** VS Code makes one edit of a thousand or more, and loses the cursor in it. This moves the cursor as they would have. */
export class PlaceKeeper implements vscode.Disposable {
  private expected: { document: vscode.TextDocument; version: number; outcomes: Outcome[] } | undefined;
  private readonly subscription = vscode.workspace.onDidChangeTextDocument(this.restore.bind(this));

  /** One of these lists of edits may be the next change to the document. */
  expect(document: vscode.TextDocument, offers: (readonly vscode.TextEdit[])[]): void {
    const outcomes = offers.filter((edits) => edits.length > 1).map((edits) => outcomeOf(document, edits));
    if (outcomes.length > 0) this.expected = { document, version: document.version + 1, outcomes };
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private restore({ document, contentChanges: [change, another] }: vscode.TextDocumentChangeEvent): void {
    const { expected } = this;
    if (document !== expected?.document || document.version !== expected.version || !change || another) return;
    // A thousand edits span at least this much, and a key does not.
    if (Math.min(change.rangeLength, change.text.length) < 1000) return;
    const outcome = expected.outcomes.find(({ growth }) => growth === change.text.length - change.rangeLength);
    for (const { editor, selections } of outcome?.views ?? []) {
      editor.selections = selections.map(([anchor, active]) => new vscode.Selection(document.positionAt(anchor), document.positionAt(active)));
      editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }
}
