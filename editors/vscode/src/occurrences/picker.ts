import * as vscode from 'vscode';
import { moveCursor, openAt, toRange } from '../editor/editing';
import { msg } from '../language';
import { headingOf, lineOf, type Place } from './wording';

interface Item extends vscode.QuickPickItem {
  place: Place;
}

/** A quick pick draws `$(name)` as an icon, and this text is from the file. */
const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');

/** Lets the user choose a place, and shows each in the text on the way. */
export async function pickOccurrence(editor: vscode.TextEditor, found: Place[]): Promise<void> {
  const items = found.map((place): Item => ({
    label: withoutIcons(place.game || place.move),
    description: withoutIcons(place.game ? `${place.move} · ${lineOf(place)}` : lineOf(place)),
    place,
  }));
  const highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchBackground'),
  });
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = headingOf(found);
  picker.placeholder = msg('Filter by player, event or move');
  picker.matchOnDescription = true;
  picker.items = items;
  picker.activeItems = items.filter(({ place }) => place.isHere && toRange(place.range).start.isBeforeOrEqual(editor.selection.active)).slice(-1);
  picker.onDidChangeActive(([item]) => {
    const range = item?.place.isHere ? toRange(item.place.range) : undefined;
    editor.setDecorations(highlight, range ? [range] : []);
    if (range) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  });
  const chosen = await new Promise<Item | undefined>((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]);
    });
    picker.onDidHide(() => {
      resolve(undefined);
    });
    picker.show();
  });
  picker.dispose();
  highlight.dispose();
  if (chosen && !chosen.place.isHere) await openAt(chosen.place.file, chosen.place.range, editor);
  else await moveCursor(editor, chosen?.place.range.end ?? editor.selection.active);
}
