import * as vscode from 'vscode';
import { plural } from '../../../shared/language';
import type { Finding } from './run';

/** VS Code shows no more for one file, and an archive can hold millions. */
const shownLimit = 1000;

const severities = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  information: vscode.DiagnosticSeverity.Information,
  hint: vscode.DiagnosticSeverity.Hint,
};

/** The findings in one file, cut to what can be shown, errors first. */
export class FileReport {
  private readonly errors: Finding[] = [];
  private readonly others: Finding[] = [];
  private total = 0;

  add(finding: Finding): void {
    const kept = finding.severity === 'error' ? this.errors : this.others;
    if (kept.length < shownLimit) kept.push(finding);
    this.total += 1;
  }

  diagnostics(): vscode.Diagnostic[] {
    const kept = [...this.errors, ...this.others];
    if (this.total <= shownLimit) return kept.map(toDiagnostic);
    const shown = kept.slice(0, shownLimit - 1).map(toDiagnostic);
    const note = new vscode.Diagnostic(
      new vscode.Range(0, 0, 0, 0),
      plural(
        this.total - shown.length,
        '{count} more problem is left out; "arbiter check" in a terminal lists them all',
        '{count} more problems are left out; "arbiter check" in a terminal lists them all',
      ),
      vscode.DiagnosticSeverity.Information,
    );
    note.source = 'arbiter';
    return [...shown, note];
  }
}

function toDiagnostic({ line, column, endLine, endColumn, severity, code, message }: Finding): vscode.Diagnostic {
  // These columns count code points, not UTF-16 units, so an emoji earlier in the line shifts the underline by one.
  const range = new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
  const diagnostic = new vscode.Diagnostic(range, message, severities[severity]);
  diagnostic.source = 'arbiter';
  diagnostic.code = code;
  return diagnostic;
}
