import { msg } from '../../../shared/language';
import type { Saved } from './openFile';

/** For each game: its name, the extension of its files, a sound game, and a game with a slip. */
export function games(): [name: string, extension: string, sound: string, damaged: string][] {
  return [
    [msg('Chess'), '.pgn', '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7', '1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6 5. O-O Be7'],
    [msg('Toguz kumalak'), '.toguz', '1. 76(10) 22(10) 2. 43(22) 77X 3. 12X 13(26) 4. 68 58(42)', '1. 76(10) 23(10) 2. 43(22) 77X'],
    ['Aether', '.aether', '1. [1] b1 ⊕ c3\n2. [2] c1 ⊕ d3', '1. [1] b1 ⊕ c2\n2. [01] c3 ⊕ d1'],
  ];
}

export function examples(): Saved[] {
  const [coach, pupil] = [msg('Coach'), msg('Pupil')];
  const game = (first: string, second: string, hint: string, moves: string): string => `[White "${first}"]\n[Black "${second}"]\n\n{${hint}}\n${moves} *\n`;
  const hints = [msg('Put the cursor on a move to see the board. Type the next move, or play it there.'), msg('One move here was written down wrongly. Choose a fix below, or press Mend.')] as const;
  return games().map(([name, extension, sound, damaged]) => ({
    name: name + extension,
    text: [game(coach, pupil, hints[0], sound), game(pupil, coach, hints[1], damaged)].join('\n'),
    isExample: true,
  }));
}
