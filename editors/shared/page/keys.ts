import type { Wish } from '../panel/messages';
import type { Step } from '../protocol';

const stepKeys: Partial<Record<string, Step>> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  End: 'last',
  ArrowUp: 'previousVariation',
  ArrowDown: 'nextVariation',
};

/** What a key asks for, or nothing where it is left to the editor. */
export function messageOfKey(event: KeyboardEvent): Wish | undefined {
  if (event.altKey) return undefined;
  const letter = letterOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'z') return { type: event.shiftKey ? 'redo' : 'undo' };
    if (letter === 's' && !event.shiftKey) return { type: 'save' };
    return letter === 'y' ? { type: 'redo' } : undefined;
  }
  if (letter === 'f') return { type: 'flip' };
  if (letter === 'p') return { type: 'promote' };
  const step = stepKeys[event.key];
  return step && { type: 'step', step };
}

/** On a Cyrillic layout the key's place stands in for its letter. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}
