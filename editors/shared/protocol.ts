// The requests that the clients send themselves, as docs/protocol.md gives them.
import type { CodeAction, CodeActionContext, Location, Position, Range, TextEdit } from 'vscode-languageserver-protocol';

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
  opening: string;
  graph: GraphPoint[];
}

export interface GraphPoint {
  range: Range;
  label: string;
  /** From -1, where the second player wins, to 1. */
  height: number;
  fault: '' | 'inaccuracy' | 'mistake' | 'blunder';
}

export interface ExploredMove {
  id: MoveId;
  text: string;
  games: number;
  firstWins: number;
  draws: number;
  secondWins: number;
}

export interface ExploredGame extends Location {
  title: string;
  date: string;
  result: string;
  next: string;
}

export interface Exploration {
  position: string;
  count: number;
  summary: string;
  moves: ExploredMove[];
  games: ExploredGame[];
  notes: string[];
  sides: [string, string];
}

/** An empty part is no condition. */
export interface ExplorerFilter {
  player?: string;
  /** `first` or `second`. */
  side?: string;
  years?: string;
}

export interface PreviewBlock {
  /** The first line inside its fence. */
  line: number;
  html: string;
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

export interface Assist extends Omit<CodeAction, 'data'> {
  data?: { assist?: string };
}

export interface ListedGame {
  number: number;
  range: Range;
  title: string;
  score: string;
  extension: string;
  errors: number;
  doubts: number;
}

export interface FileText {
  text: string;
  encoding: string;
  isPacked: boolean;
}

export interface Requests {
  'textDocument/formatting': { params: { options: object }; result: TextEdit[] };
  'textDocument/semanticTokens/range': { params: { range: Range }; result: { data: number[] } };
  'arbiter/games': { params: { player: string }; result: ListedGame[] };
  'textDocument/codeAction': { params: { range: Range; context: CodeActionContext }; result: Assist[] };
  'arbiter/board': { params: { flipped?: boolean; picture?: boolean; standalone?: boolean }; result: Board };
  'arbiter/play': { params: { move: MoveId }; result: Play };
  'arbiter/evaluate': { params: object; result: Evaluation };
  'arbiter/explore': { params: ExplorerFilter; result: Exploration };
  'arbiter/page': { params: { puzzles: boolean; workDoneToken?: string }; result: { html: string; errors: number; remarks: string[] } };
  'arbiter/preview': { params: object; result: PreviewBlock[] };
}
