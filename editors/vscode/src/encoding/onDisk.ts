import type * as vscode from 'vscode';
import type { Program } from '../platform/program';

const timeoutMs = 30_000;

/** The encoding in which Arbiter reads the file: its name, and VS Code's spelling of that. */
export async function encodingOnDisk(program: Program, file: vscode.Uri): Promise<{ name: string; id: string }> {
  let name = '';
  const complaints: string[] = [];
  const output = { stdout: (line: string) => (name += line.trim()), stderr: (line: string) => complaints.push(line) };
  const status = await program.run(['encoding'], [file], output, AbortSignal.timeout(timeoutMs));
  if (status !== 0) throw new Error(complaints.join('\n'));
  // VS Code knows the Kazakh code page only by its older name.
  return { name, id: name.replace(/[^a-z0-9]/g, '').replace(/^(kz1048|strk10482002)$/, 'rk1048') };
}
