import { msg } from '../language';

/** The board page's own words. They stand apart from its markup, in which xgettext would miss them. */
export function pageWords() {
  return {
    first: msg('Start of the game (Home)'),
    previous: msg('Previous move (Left)'),
    next: msg('Next move (Right)'),
    last: msg('End of the line (End)'),
    previousVariation: msg('Previous variation (Up)'),
    nextVariation: msg('Next variation (Down)'),
    flip: msg('Flip the board (F)'),
    undo: msg('Undo (Ctrl+Z)'),
    redo: msg('Redo (Ctrl+Y)'),
    save: msg('Save the file (Ctrl+S)'),
    promote: msg('Promote this variation (P)'),
    find: msg('Find this position in other games'),
    review: msg('Review this game'),
    graph: msg('The values of the game'),
    explorer: msg('Other games'),
    player: msg('Player'),
    side: msg('Either side'),
    years: msg('Years'),
    board: msg('Board'),
    readOnly: msg('This file is read-only.'),
    choices: msg('Choose the move'),
    steps: msg('Step through the game'),
    edits: msg('Change the text'),
    replaces: msg('A move on the board replaces the one at the cursor.'),
    insertLine: msg('Insert line'),
    insertLineTip: msg('Write this line into the text'),
    thinking: msg('Thinking…'),
  };
}
