// Runs `arbiter check --format json` and reads its output, one object a line.
import type * as vscode from 'vscode';
import { platform } from '#platform';
import { allowedFolders } from '../editor/settings';
import { language, msg } from '../../../shared/language';
import type { Program } from '../program';

export interface Finding {
  type: 'diagnostic';
  path: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: 'error' | 'warning' | 'information' | 'hint';
  code: string;
  message: string;
}

export interface Summary {
  type: 'summary';
  files: number;
  games: number;
  errors: number;
  warnings: number;
}

export interface Outcome {
  /** Missing where the program ended early. */
  summary?: Summary;
  /** The start of standard error, which names the files that could not be read. */
  complaints: string;
}

const complaintLimit = 10_000;

/** Rejects where the program cannot run, prints something else, or is aborted. */
export async function runCheck(
  program: Program,
  roots: vscode.Uri[],
  signal: AbortSignal,
  onFinding: (finding: Finding) => void,
): Promise<Outcome> {
  const outcome: Outcome = { complaints: '' };
  const misprint = new AbortController();
  function stdout(line: string): void {
    try {
      const entry = JSON.parse(line) as Finding | Summary;
      if (entry.type === 'summary') outcome.summary = entry;
      else onFinding(entry);
    } catch (cause) {
      misprint.abort(new Error(msg('the program did not print the JSON of "arbiter check"'), { cause }));
    }
  }
  function stderr(line: string): void {
    if (outcome.complaints.length < complaintLimit) outcome.complaints += `${line}\n`;
  }
  const command = ['check', '--format', 'json', '--language', language(), ...allowedFolders(platform.home).map((folder) => `--allow-folder=${folder}`)];
  try {
    await program.run(command, roots, { stdout, stderr }, AbortSignal.any([signal, misprint.signal]));
  } finally {
    misprint.signal.throwIfAborted();
  }
  return outcome;
}
