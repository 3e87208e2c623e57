import { LSPPlugin } from '@codemirror/lsp-client';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Range } from 'vscode-languageserver-protocol';

/** Decorations that move with the text until they are set anew. */
export function layer(): { extension: Extension; set(view: EditorView, decorations: DecorationSet): void } {
  const replace = StateEffect.define<DecorationSet>();
  return {
    extension: StateField.define({
      create: () => Decoration.none,
      update: (decorations, { effects, changes }) => effects.find((effect) => effect.is(replace))?.value ?? decorations.map(changes),
      provide: (field) => EditorView.decorations.from(field),
    }),
    set(view, decorations) {
      view.dispatch({ effects: replace.of(decorations) });
    },
  };
}

export const colours = layer();

/** A token of this length fits on a line of a phone. */
const longestShort = 28;

/** Colours the text on show by the server's semantic tokens. Their names are the classes in the style sheet. */
export async function paint(view: EditorView, ask: (range: Range) => Promise<{ data: number[] } | null>): Promise<void> {
  const plugin = LSPPlugin.get(view);
  if (!plugin) return;
  const { doc } = view.state;
  const tokens = await ask({ start: plugin.toPosition(view.viewport.from), end: plugin.toPosition(view.viewport.to) });
  const legend = plugin.client.serverCapabilities?.semanticTokensProvider?.legend;
  if (!tokens || !legend || doc !== view.state.doc) return;
  const marks = [];
  for (let at = 0, line = 0, character = 0; at < tokens.data.length; at += 5) {
    const [down = 0, right = 0, length = 0, type = 0, modifiers = 0] = tokens.data.slice(at, at + 5);
    line += down;
    character = down > 0 ? right : character + right;
    const names = [legend.tokenTypes[type], ...legend.tokenModifiers.filter((_, bit) => modifiers & (1 << bit))];
    if (length <= longestShort) names.push('short');
    const from = plugin.fromPosition({ line, character });
    marks.push(Decoration.mark({ class: names.join(' ') }).range(from, from + length));
  }
  colours.set(view, Decoration.set(marks));
}
