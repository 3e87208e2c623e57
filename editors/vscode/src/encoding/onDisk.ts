// How Arbiter reads a file, as `arbiter encoding` tells it.
import type * as vscode from 'vscode';
import { language } from '../../../shared/language';
import type { Program } from '../program';

const timeoutMs = 30_000;

export interface Encoding {
  name: string;
  /** VS Code's spelling of the name. */
  id: string;
  /** The information that names a guessed code page. With the id `utf8`, the file mixes the two. */
  guess: string | undefined;
}

async function askAbout(program: Program, file: vscode.Uri, ...options: string[]): Promise<{ lines: string[]; notes: string }> {
  const lines: string[] = [];
  const notes: string[] = [];
  const output = { stdout: (line: string) => lines.push(line), stderr: (line: string) => notes.push(line) };
  const status = await program.run(['encoding', '--language', language(), ...options], [file], output, AbortSignal.timeout(timeoutMs));
  if (status !== 0) throw new Error(notes.join('\n'));
  return { lines, notes: notes.join('\n') };
}

export async function encodingOnDisk(program: Program, file: vscode.Uri): Promise<Encoding> {
  const { lines, notes } = await askAbout(program, file);
  const name = lines.join('').trim();
  // VS Code knows the Kazakh code page only by its older name.
  const id = name.replace(/[^a-z0-9]/g, '').replace(/^(kz1048|strk10482002)$/, 'rk1048');
  return { name, id, guess: /\[guessed-encoding\]: (.*)/.exec(notes)?.[1] };
}

/** With all its letters, but not with its own line ends. */
export async function textOnDisk(program: Program, file: vscode.Uri): Promise<string> {
  return (await askAbout(program, file, '--text')).lines.join('\n');
}
