// The results of the `arbiter/…` requests, as docs/protocol.md gives them. The board page shares these types.
import type { Position, Range, TextEdit } from 'vscode-languageclient';

export type Step = 'first' | 'previous' | 'next' | 'last' | 'nextVariation' | 'previousVariation';

/** Opaque: it only ever goes back to the server. */
export type MoveId = string | number;

export interface LegalMove {
  id: MoveId;
  text: string;
  description: string;
  from: string;
  /** Empty where one click makes the move. */
  to: string;
  /** Serves as `to` where no other move goes there. Mostly empty. */
  alsoTo: string;
  /** Tells apart moves with the same cells. */
  choice: string;
  /** A picture of the choice, or empty. */
  choiceSvg: string;
}

export interface Board {
  version: number;
  range: Range | null;
  title: string;
  caption: string[];
  comment: string;
  position: string;
  svg: string;
  moves: LegalMove[];
  replaces: boolean;
  steps: Record<Step, Range | null>;
  evaluates: boolean;
}

export interface VersionedEdits {
  version: number;
  edits: TextEdit[];
}

export interface Play extends VersionedEdits {
  cursor: Position;
}

export interface Evaluation extends VersionedEdits {
  summary: string;
  line: string;
}

export interface Requests {
  'arbiter/board': { params: { flipped?: boolean; picture?: boolean; standalone?: boolean }; result: Board };
  'arbiter/play': { params: { move: MoveId }; result: Play };
  'arbiter/evaluate': { params: object; result: Evaluation };
}
