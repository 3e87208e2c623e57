// How CodeMirror is set up for a record.
import { acceptCompletion, autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { hoverTooltips, serverCompletionSource } from '@codemirror/lsp-client';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { drawSelection, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { msg } from '../../../shared/language';
import { colours, layer } from './colours';

/** The move that is on the board. */
export const marker = layer();

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  // The library asks only after a Latin letter, but moves have digits and other alphabets too.
  const explicit = context.explicit || context.matchBefore(/[\p{L}\d]$/u) !== null;
  const asked = serverCompletionSource(Object.create(context, { explicit: { value: explicit } }) as CompletionContext);
  // The server refuses where the text has changed meanwhile, and the library's timer may even outlive the file.
  const result = await Promise.resolve(asked).catch(() => null);
  // The server has chosen and ordered them.
  return result && { ...result, filter: false, validFor: undefined };
}

export function editing(name: string): Extension {
  return [
    history(),
    lineNumbers(),
    drawSelection(),
    search({ top: true }),
    hoverTooltips(),
    // A space opens the list, and Enter after it must start a line and not play a move.
    autocompletion({ override: [complete], selectOnOpen: false, icons: false }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    placeholder(msg('Type or paste a game, or play it on the board.')),
    colours.extension,
    marker.extension,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': name }),
    EditorState.phrases.of({
      Completions: msg('Suggestions'),
      Find: msg('Find'),
      Replace: msg('Replace with'),
      next: msg('Next'),
      previous: msg('Previous'),
      replace: msg('Replace'),
      'replace all': msg('Replace all'),
      close: msg('Close'),
    }),
  ];
}
