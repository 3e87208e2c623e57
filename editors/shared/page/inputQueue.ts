/** A move that is refused brings no new position, and the clicks after it were meant for one. */
const patienceMs = 3000;

/** Holds back the clicks that come between a move and its position, which would otherwise act on the old board. */
export class InputQueue {
  private held: (() => void)[] = [];
  private timer: number | undefined;

  run(input: () => void): void {
    if (this.timer === undefined) input();
    else this.held.push(input);
  }

  hold(): void {
    this.timer = window.setTimeout(this.drop.bind(this), patienceMs);
  }

  drop(): void {
    this.held = [];
    this.release();
  }

  /** Runs the clicks, until one of them makes the next move. */
  release(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    for (const input of this.held.splice(0)) this.run(input);
  }
}
