// What the extension and the board page say to each other.
import type { Board, MoveId, Step } from '../protocol';

export type EvaluationView = { summary: string; line: string; insertable: boolean } | 'thinking' | 'none';

export type ToPage =
  | { type: 'board'; board: Board }
  | { type: 'notice'; text: string }
  | { type: 'evaluation'; evaluation: EvaluationView };

export type FromPage =
  | { type: 'ready' | 'flip' | 'insertLine' | 'undo' | 'redo' | 'save' }
  | { type: 'step'; step: Step }
  /** `position` is the one that was on show, so that a late click cannot play a move in another. */
  | { type: 'play'; move: MoveId; position: string };
