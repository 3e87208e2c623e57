import type { Board, LegalMove } from '../protocol';
import { svgElement, textElement } from './dom';
import { DragImage } from './dragImage';
import { InputQueue } from './inputQueue';
import { Picture } from './picture';

/** Turns clicks and drags into one of the moves that the server listed. It knows no rules. */
export class MoveInput {
  private board: Board | undefined;
  private selected: string | undefined;
  /** The moves between which the user is asked to choose. */
  private asked: LegalMove[] | undefined;
  private readonly picture: Picture;
  private readonly input = new InputQueue();

  constructor(
    pictureBox: HTMLElement,
    private readonly choices: HTMLElement,
    private readonly onMove: (move: LegalMove, board: Board) => void,
  ) {
    this.picture = new Picture(pictureBox);
    const dragImage = new DragImage(pictureBox);
    pictureBox.addEventListener('pointerdown', (event) => {
      const cell = Picture.cellOf(event);
      // A finger's events stay with the cell that it touched first, and so a drag would end where it began.
      if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId)) event.target.releasePointerCapture(event.pointerId);
      if (event.button === 0) this.input.run(this.press.bind(this, cell));
    });
    pictureBox.addEventListener('pointerup', (event) => {
      const cell = Picture.cellOf(event);
      dragImage.drop();
      if (event.button === 0) this.input.run(this.release.bind(this, cell));
    });
    pictureBox.addEventListener('pointermove', (event) => {
      if (event.buttons === 1 && this.selected !== undefined) dragImage.follow(event, this.selected);
      else dragImage.drop();
    });
    pictureBox.addEventListener('pointerleave', dragImage.drop.bind(dragImage));
    choices.addEventListener('pointerdown', (event) => {
      if (event.target === choices) this.cancel();
    });
  }

  show(board: Board): void {
    // The same position is often sent again, and that must not spoil a move that is half made.
    const isNew = board.position !== this.board?.position;
    if (isNew) this.cancel();
    this.board = board;
    this.picture.show(board.svg);
    this.select(this.selected);
    if (isNew) this.input.release();
  }

  /** Drops the half-made move and the clicks that wait, which were meant for another file or position. */
  forget(): void {
    this.input.drop();
    this.cancel();
  }

  cancel(): void {
    this.choices.hidden = true;
    this.asked = undefined;
    this.select(undefined);
  }

  private get moves(): LegalMove[] {
    return this.board?.moves ?? [];
  }

  private movesTo(cell: string | undefined): LegalMove[] {
    const leaving = this.moves.filter(({ from }) => from === this.selected);
    const direct = leaving.filter(({ to }) => to === cell);
    return direct.length > 0 ? direct : leaving.filter(({ alsoTo }) => alsoTo === cell);
  }

  private release(cell: string | undefined): void {
    this.offer(this.movesTo(cell));
  }

  private press(cell: string | undefined): void {
    // A target is played on release, which serves both a second click and the end of a drag.
    if (this.movesTo(cell).length > 0) return;
    const leaving = this.moves.filter(({ from }) => from === cell);
    this.select(leaving.length > 0 && cell !== this.selected ? cell : undefined);
    this.offer(leaving.filter(({ to }) => to === ''));
  }

  private select(cell: string | undefined): void {
    this.selected = cell;
    this.picture.mark(this.asked ?? this.moves, cell);
  }

  private offer(candidates: LegalMove[]): void {
    const [first, second] = candidates;
    if (second) this.ask(candidates);
    else if (first) this.play(first);
  }

  private ask(candidates: LegalMove[]): void {
    const buttons = candidates.map((move) => {
      const button = textElement('button', move.choice);
      if (move.choiceSvg !== '') button.prepend(svgElement(move.choiceSvg));
      button.title = move.text;
      button.addEventListener('click', () => {
        this.play(move);
      });
      return button;
    });
    this.asked = candidates;
    this.select(this.selected);
    this.choices.replaceChildren(...buttons);
    this.choices.hidden = false;
    buttons[0]?.focus();
  }

  private play(move: LegalMove): void {
    this.cancel();
    if (!this.board) return;
    this.input.hold();
    this.onMove(move, this.board);
  }
}
