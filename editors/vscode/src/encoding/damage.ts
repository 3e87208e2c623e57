// The letters that VS Code could not decode, and where they are as the text changes.
import * as vscode from 'vscode';

export const lostLetter = '\ufffd';
const outsideAscii = /\P{ASCII}+/gu;

/** The file's bytes, if its encoding in the editor does not hold them all. */
export async function undecodedBytes({ uri, encoding }: vscode.TextDocument): Promise<Uint8Array | undefined> {
  const bytes = await vscode.workspace.fs.readFile(uri);
  const again = await vscode.workspace.encode(await vscode.workspace.decode(bytes, { encoding }), { encoding });
  return again.length === bytes.length && again.every((byte, index) => byte === bytes[index]) ? undefined : bytes;
}

/** What two readings of the same bytes share, whatever their encodings and line ends. */
function asciiFrame(text: string): string {
  return text.replace(outsideAscii, lostLetter).replace(/[\r\n]+/g, '\n').trim();
}

/** A run of characters outside ASCII that holds a lost letter. */
interface Run {
  /** Among all runs outside ASCII in the file. */
  index: number;
  text: string;
  offset: number;
}

/** Follows the damaged runs of a text through its edits. By their looks they cannot be told apart. */
export class Damage {
  private runs: Run[];

  constructor(private readonly text: string) {
    const all = [...text.matchAll(outsideAscii)].map((match, index) => ({ index, text: match[0], offset: match.index }));
    this.runs = all.filter((run) => run.text.includes(lostLetter));
  }

  /** A run that an edit touches is given up. */
  follow(changes: readonly vscode.TextDocumentContentChangeEvent[]): void {
    const pending = [...changes].sort((a, b) => b.rangeOffset - a.rangeOffset);
    let shift = 0;
    this.runs = this.runs.flatMap((run) => {
      for (let next = pending.at(-1); next; next = pending.at(-1)) {
        if (next.rangeOffset + next.rangeLength > run.offset) {
          if (next.rangeOffset < run.offset + run.text.length) return [];
          break;
        }
        shift += next.text.length - next.rangeLength;
        pending.pop();
      }
      return { ...run, offset: run.offset + shift };
    });
  }

  /** The edits that put back the letters of `trueText`. Undefined if that is not the text that was damaged. */
  repairs(document: vscode.TextDocument, trueText: string): vscode.TextEdit[] | undefined {
    if (asciiFrame(trueText) !== asciiFrame(this.text)) return undefined;
    const trueRuns = trueText.match(outsideAscii) ?? [];
    return this.runs.flatMap(({ index, text, offset }) => {
      const range = new vscode.Range(document.positionAt(offset), document.positionAt(offset + text.length));
      return document.getText(range) === text ? vscode.TextEdit.replace(range, trueRuns[index] ?? text) : [];
    });
  }
}
