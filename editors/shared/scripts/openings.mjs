// The names of chess openings, from the package chess-openings, as a book that the server reads.
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);
export const openingsSource = path.join(path.dirname(require.resolve('chess-openings')), 'chess/openings/eco.js').replaceAll(path.sep, '/');

/** @returns {string} */
export function openingsBook() {
  const { eco } = require(openingsSource);
  const games = Object.entries(eco).filter(([, { name }]) => name);
  return games.map(([position, entry]) => `[ECO "${entry.eco}"]\n[Opening ${JSON.stringify(entry.name)}]\n[FEN "${position} 0 1"]\n*\n`).join('\n');
}
