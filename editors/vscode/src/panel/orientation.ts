/** Which way up the board is. The panel turns it, and a saved picture follows. */
export interface Orientation {
  flipped: boolean;
}
