import type { Position } from 'vscode-languageserver-protocol';
import type { Requests, VersionedEdits } from '../protocol';

/** A text with a cursor, as the board needs it of any editor. */
export interface Text {
  /** Its URI. */
  file: string;
  /** Tells apart two openings of one file, whose versions both start afresh. */
  document: { version: number };
  cursor(): Position;
  /** Asks about the position at the cursor. Null where there is no answer. */
  ask<Method extends keyof Requests>(method: Method, params: Requests[Method]['params'], signal?: AbortSignal): Promise<Requests[Method]['result'] | null>;
  moveCursor(to: Position): Promise<void> | void;
  /** Makes the edits as one undo step. False if the text has changed since, or is read-only. */
  write(change: VersionedEdits, cursor: Position): Promise<boolean> | boolean;
}

/** Work that reads every game of a file waits until no key has come for this long. */
export const typingPauseMs = 400;
