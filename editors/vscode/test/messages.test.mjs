// The way of a text from the sources, through gettext's files, into the package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, it } from 'node:test';
import { po } from 'gettext-parser';
import { catalogues } from '../../shared/scripts/catalogues.mjs';
import { sourceFiles, sourceMessages } from '../../shared/scripts/sourceMessages.mjs';
import { findProgram } from './support/programs.mjs';

const idsPrintedBy = (program, ...args) => Object.keys(po.parse(execFileSync(program, args)).translations['']).filter(Boolean);

describe('messages', () => {
  // It reads TypeScript as JavaScript, and a type or a template can make it miss the rest of a file.
  it('are all found by xgettext', { skip: !findProgram(['xgettext']) && 'gettext is not installed' }, () => {
    const files = sourceFiles('vscode/src', 'web/src', 'shared');
    const found = idsPrintedBy('xgettext', '-L', 'JavaScript', '--from-code=UTF-8', '-kmsg', '-kplural:2,3', '-o', '-', ...files);
    assert.deepEqual(found.sort(), [...sourceMessages(files)].sort());
  });

  it("include the manifest's texts, but not the product's name", () => {
    const found = idsPrintedBy(process.execPath, 'scripts/manifestMessages.mjs');
    for (const text of ['Show board', 'The column at which the formatter wraps.', 'Mistakes, explained']) assert.ok(found.includes(text), text);
    assert.ok(!found.includes('Arbiter'));
  });

  it('are bundled only where they are asked for, finished and not fuzzy', (test) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'arbiter-po-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const entries = [
      'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"',
      'msgid "Board"\nmsgstr "Тақта"',
      'msgid "draw"\nmsgstr "тең"',
      'msgid "Restart"\nmsgstr ""',
      '#, fuzzy\nmsgid "Reopen"\nmsgstr "Ашу"',
    ];
    writeFileSync(path.join(folder, 'kk.po'), entries.join('\n\n'));
    assert.deepEqual(catalogues(['Board', 'Restart', 'Reopen'], folder), { ru: {}, uk: {}, kk: { Board: ['Тақта'] }, az: {} });
  });
});
