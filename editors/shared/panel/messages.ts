// What the controller and the board page say to each other.
import type { Range } from 'vscode-languageserver-protocol';
import type { Board, Exploration, ExplorerFilter, MoveId, Step } from '../protocol';

export type EvaluationView = { summary: string; line: string; insertable: boolean } | 'thinking' | 'none';

export type ToPage =
  | { type: 'board'; board: Board; file: string | undefined; readOnly: boolean }
  | { type: 'notice'; text: string; file: string | undefined }
  /** A move was not written, so no new position is on its way. */
  | { type: 'refused' }
  | { type: 'evaluation'; evaluation: EvaluationView }
  | { type: 'exploration'; exploration: Exploration | 'searching'; filter: ExplorerFilter };

/** What a button asks for, other than a step. */
export type Action = 'flip' | 'insertLine' | 'undo' | 'redo' | 'save' | 'promote' | 'find' | 'review';

export type Wish =
  | { type: 'ready' | Action }
  | { type: 'narrow'; filter: ExplorerFilter }
  | { type: 'step'; step: Step }
  /** Without a URI, in the file that is on show. */
  | { type: 'goTo'; range: Range; uri?: string }
  /** `position` is the one that was on show, so that a late click cannot play a move in another. */
  | { type: 'play'; move: MoveId; position: string };

/** `file` is the URI of the document that was on show, if one was. The wish holds for that one alone. */
export type FromPage = Wish & { file: string | undefined };
