import * as vscode from 'vscode';
import { toRange } from '../editor/editing';
import { msg } from '../language';
import { pickOccurrence } from './picker';
import { headingOf, lineOf, type Place } from './wording';

/** What is used here of the API of VS Code's built-in References view. */
interface ReferencesView {
  setInput(input: Input): void;
}

interface Input {
  title: string;
  contextValue: string;
  location: vscode.Location;
  resolve(): Promise<Model>;
  with(location: vscode.Location): Input;
}

interface Model {
  message: string;
  provider: vscode.TreeDataProvider<Place>;
  navigation: {
    nearest(uri: vscode.Uri, position: vscode.Position): Place | undefined;
    next(from: Place): Place;
    previous(from: Place): Place;
    location(place: Place): vscode.Location;
  };
}

function rowOf(place: Place): vscode.TreeItem {
  const row = new vscode.TreeItem(place.move);
  row.description = place.game || lineOf(place);
  row.tooltip = `${place.game}\n${place.move}, ${lineOf(place)}`.trim();
  row.command = { title: 'Open', command: 'vscode.open', arguments: [place.file, { selection: toRange(place.range) }] };
  return row;
}

function modelOf(found: Place[]): Model {
  const neighbour = (from: Place, step: number): Place => found.at((found.indexOf(from) + step) % found.length) ?? from;
  return {
    message: headingOf(found),
    provider: {
      getChildren: (parent) => (parent ? [] : found),
      getParent: () => undefined,
      getTreeItem: rowOf,
    },
    navigation: {
      nearest: (_, position) => found.filter(({ range, isHere }) => isHere && toRange(range).start.isBeforeOrEqual(position)).pop() ?? found[0],
      next: (from) => neighbour(from, 1),
      previous: (from) => neighbour(from, -1),
      location: ({ file, range }) => new vscode.Location(file, toRange(range)),
    },
  };
}

/** Lists the places in the References view, where they stay while one game after another is read. */
export async function listOccurrences(editor: vscode.TextEditor, found: Place[], search: () => Promise<Place[]>): Promise<void> {
  const view = await vscode.extensions.getExtension<ReferencesView | undefined>('vscode.references-view')?.activate();
  // It may be turned off, or run on the other side of a remote window.
  if (!view) return pickOccurrence(editor, found);
  const { uri } = editor.document;
  const unshown = [found];
  const input: Input = {
    title: msg('Position'),
    contextValue: 'arbiter.position',
    location: new vscode.Location(uri, editor.selection.active),
    // The view's Refresh button comes here again.
    resolve: async () => modelOf(unshown.pop() ?? (await search())),
    with: () => input,
  };
  view.setInput(input);
}
