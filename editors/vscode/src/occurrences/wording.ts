import type * as vscode from 'vscode';
import { msg, plural } from '../language';
import type { Occurrence } from '../server/protocol';
import { nameOf } from '../server/uris';

export interface Place extends Occurrence {
  file: vscode.Uri;
  /** In the file that was asked from. */
  isHere: boolean;
}

export function headingOf({ length }: Place[]): string {
  return plural(length, 'This position arises {count} time', 'This position arises {count} times');
}

export function lineOf({ range, file, isHere }: Place): string {
  const line = msg('line {number}', { number: range.start.line + 1 });
  return isHere ? line : `${nameOf(file)}, ${line}`;
}
