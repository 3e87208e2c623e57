import type { Location, Position } from 'vscode-languageserver-protocol';
import { msg } from '../language';
import type { Board, MoveId, Step } from '../protocol';
import { Evaluator } from './evaluator';
import { Explorer } from './explorer';
import type { Action, FromPage, ToPage } from './messages';
import type { Text } from './text';

/** What each editor does in its own way. */
export type EditorWish = { type: Exclude<Action, 'flip' | 'insertLine' | 'promote'> } | ({ type: 'open' } & Location);

/** The editor that the board stands in. */
export interface Host<T extends Text> {
  /** The text in play. */
  text(): T | undefined;
  isServed(): boolean;
  isReadOnly?(text: T): Promise<boolean>;
  /** Shows in the editor which move is on the board. */
  mark(text: T | undefined, board: Board | null): void;
  post(message: ToPage): void;
  obey(wish: EditorWish, text: T): Promise<void> | void;
  inform(words: string): void;
  fail(error: unknown): void;
}

/** Joins a board page to the text: shows the position at the cursor, and carries out what the page asks for. */
export class BoardController<T extends Text> {
  private disposed = false;
  /** Work runs in turn, so that each of several quick keys starts from where the last one led. */
  private queue = Promise.resolve();
  private refreshQueued = false;
  private readonly evaluator = new Evaluator((evaluation) => {
    this.host.post({ type: 'evaluation', evaluation });
    // The picture now has the best move as an arrow.
    if (typeof evaluation === 'object') this.refreshSoon();
  });
  private readonly explorer = new Explorer((exploration, filter) => {
    this.host.post({ type: 'exploration', exploration, filter });
  });

  constructor(
    private readonly host: Host<T>,
    private readonly orientation: { flipped: boolean },
  ) {}

  dispose(): void {
    this.disposed = true;
    this.forget();
  }

  hear(message: FromPage): void {
    this.enqueue(async () => {
      await this.obey(message);
      this.refreshSoon();
    });
  }

  /** Earlier answers no longer hold. */
  startAfresh(): void {
    this.forget();
    this.refreshSoon();
  }

  /** Other games have changed. */
  searchAgain(): void {
    this.explorer.reset();
    this.refreshSoon();
  }

  refreshSoon(): void {
    if (this.refreshQueued) return;
    this.refreshQueued = true;
    this.enqueue(() => {
      this.refreshQueued = false;
      return this.refresh();
    });
  }

  private forget(): void {
    this.evaluator.reset();
    this.explorer.reset();
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(() => (this.disposed ? undefined : work())).catch(this.host.fail.bind(this.host));
  }

  private async refresh(): Promise<void> {
    const text = this.host.text();
    const board = (await text?.ask('arbiter/board', { picture: true, ...this.orientation })) ?? null;
    const readOnly = (text && (await this.host.isReadOnly?.(text))) ?? false;
    if (this.disposed) return;
    this.host.mark(text, board);
    if (text && board) {
      this.host.post({ type: 'board', board, file: text.file, readOnly });
      this.evaluator.follow(text, board);
      this.explorer.follow(text, board);
    } else {
      this.forget();
      const notice = this.host.isServed()
        ? msg('Put the cursor in a game to see its board. A game whose start position or rules are not known has none.')
        : msg("Arbiter's server is not running.");
      this.host.post({ type: 'notice', text: notice, file: text?.file });
    }
  }

  private async obey(message: FromPage): Promise<void> {
    // A page that was hidden comes back empty.
    if (message.type === 'ready') this.forget();
    if (message.type === 'flip') this.orientation.flipped = !this.orientation.flipped;
    if (message.type === 'narrow') this.explorer.filter = message.filter;

    // Another file may have come into play since the page was drawn.
    const text = this.host.text();
    if (!text || text.file !== message.file) return;
    switch (message.type) {
      case 'ready':
      case 'flip':
      case 'narrow':
        break;
      case 'step':
        await this.step(text, message.step);
        break;
      case 'play':
        await this.play(text, message.move, message.position);
        break;
      case 'goTo':
        await (message.uri === undefined ? text.moveCursor(message.range.end) : this.host.obey({ type: 'open', uri: message.uri, range: message.range }, text));
        break;
      case 'insertLine':
        await this.insertLine(text);
        break;
      case 'promote':
        await this.promote(text);
        break;
      default:
        await this.host.obey({ type: message.type }, text);
    }
  }

  private async step(text: T, step: Step): Promise<void> {
    const target = (await text.ask('arbiter/board', {}))?.steps[step];
    if (target) await text.moveCursor(target.end);
  }

  private async play(text: T, move: MoveId, position: string): Promise<void> {
    if ((await text.ask('arbiter/board', {}))?.position !== position) return;
    const play = await text.ask('arbiter/play', { move });
    if (!play || !(await text.write(play, play.cursor))) this.host.post({ type: 'refused' });
    // That was no typing, so the table need not wait for a pause.
    this.explorer.reset();
  }

  private async insertLine(text: T): Promise<void> {
    const evaluation = this.evaluator.evaluationOf(text);
    // The cursor stays before the new line, ready to step through it.
    if (evaluation) await text.write(evaluation, text.cursor());
  }

  private async promote(text: T): Promise<void> {
    const { version } = text.document;
    const here = text.cursor();
    const actions = await text.ask('textDocument/codeAction', {
      range: { start: here, end: here },
      context: { diagnostics: [], only: ['refactor.rewrite'] },
    });
    const action = actions?.find(({ data }) => data?.assist === 'promote_variation');
    const [edits] = Object.values(action?.edit?.changes ?? {});
    // The action's command is not run, since it would take the focus from the board.
    if (edits) await text.write({ version, edits }, (action?.command?.arguments?.[1] as Position | undefined) ?? here);
    else this.host.inform(action?.disabled?.reason ?? msg('There is no variation here that can be promoted.'));
  }
}
