// Carries undo over a reload, which a change of language is too. It is written only as the page is left, so it costs a
// keystroke nothing.
import { historyField } from '@codemirror/commands';
import { EditorSelection, EditorState, type Extension } from '@codemirror/state';

/** In each list, the step to be taken next is the last. */
interface Steps {
  done: unknown[];
  undone: unknown[];
}

const key = 'arbiter-undo';
const fields = { history: historyField };
/** For all files together. A tab's storage takes about twice as many. */
const mostCharacters = 2e6;

/** Each state comes with the revision of the stored copy that holds its text. Earlier ones have first claim to the room. */
export function leaveHistories(states: (readonly [revision: string, state: EditorState])[]): void {
  let room = mostCharacters;
  const fits = (step: unknown): boolean => {
    const { length } = JSON.stringify(step);
    if (length > room) return false;
    room -= length;
    return true;
  };
  const nearest = (steps: unknown[]): unknown[] => steps.slice(steps.findLastIndex((step) => !fits(step)) + 1);
  const histories = states.map(([revision, state]) => {
    const { done, undone } = (state.toJSON(fields) as { history: Steps }).history;
    return [revision, { done: nearest(done), undone: nearest(undone) }];
  });
  try {
    sessionStorage.setItem(key, JSON.stringify(histories));
  } catch {
    // The texts are kept elsewhere, and it is too late to tell anyone.
  }
}

function restored(history: Steps): Extension {
  const state = EditorState.fromJSON({ doc: '', selection: EditorSelection.single(0).toJSON() as unknown, history }, {}, fields);
  return historyField.init(() => state.field(historyField));
}

/** By revision, in the order in which they were left. */
export function takeHistories(): Map<string | undefined, Extension> {
  try {
    const histories = JSON.parse(sessionStorage.getItem(key) ?? '[]') as [string, Steps][];
    sessionStorage.removeItem(key);
    return new Map(histories.map(([revision, history]) => [revision, restored(history)]));
  } catch {
    return new Map();
  }
}
