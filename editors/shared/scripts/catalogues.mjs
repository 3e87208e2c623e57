// Reads the translations, which the clients share with the server.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { po } from 'gettext-parser';

const poFolder = path.join(import.meta.dirname, '../../../core/messages/po');

/**
 * @param {Iterable<string>} ids
 * @returns {Record<string, Record<string, string[]>>} For each language but English, the forms of those that it translates.
 */
export function catalogues(ids, folder = poFolder) {
  const languages = readdirSync(poFolder).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);
  const wanted = new Set(ids);
  const isUsable = ({ msgid, msgstr, comments }) => wanted.has(msgid) && msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy');
  return Object.fromEntries(
    languages.map((language) => {
      const file = path.join(folder, `${language}.po`);
      const entries = existsSync(file) ? Object.values(po.parse(readFileSync(file)).translations[''] ?? {}) : [];
      return [language, Object.fromEntries(entries.filter(isUsable).map(({ msgid, msgstr }) => [msgid, msgstr]))];
    }),
  );
}
