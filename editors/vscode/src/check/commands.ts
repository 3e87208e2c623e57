// "Check file" and "Check workspace" judge from disk, since VS Code hands extensions no document over 50 MB.
import * as vscode from 'vscode';
import { msg, plural } from '../../../shared/language';
import { reasonOf, showFailure, withoutLinks } from '../editor/notifications';
import type { Program } from '../program';
import type { Server } from '../server/server';
import { openServerSetting } from '../server/settings';
import { nameOf } from '../editor/uris';
import { DiskProblems } from './problems';
import { FileReport } from './report';
import { runCheck, type Finding, type Outcome } from './run';
import { fileWording, workspaceWording, type Wording } from './wording';

const progressIntervalMs = 250;

export function registerCheckCommands(findProgram: () => Program, server: Server, log: vscode.LogOutputChannel): vscode.Disposable {
  const problems = new DiskProblems(server);
  let running: AbortController | undefined;

  async function check(wording: Wording, roots: vscode.Uri[]): Promise<void> {
    running?.abort();
    const controller = (running = new AbortController());
    const program = findProgram();
    const reports = new Map<string, FileReport>();
    try {
      const outcome = await withProgress(wording.running, controller, (countFinding) =>
        runCheck(program, roots, controller.signal, (finding) => {
          addFinding(reports, finding);
          countFinding();
        }),
      );
      problems.replace(roots, [...reports].map(([path, report]) => [program.fileAt(path), report.diagnostics()]));
      if (reports.size > 0) void vscode.commands.executeCommand('workbench.panel.markers.view.focus');
      announce(wording, outcome, log);
    } catch (error) {
      if (controller.signal.aborted) return;
      showFailure(wording.failed(reasonOf(error)), { [msg('Open settings')]: openServerSetting });
    }
  }

  return vscode.Disposable.from(
    problems,
    { dispose: () => running?.abort() },
    vscode.commands.registerCommand('arbiter.checkFile', async (clicked: unknown) => {
      const file = clicked instanceof vscode.Uri ? clicked : await chooseFile(findProgram());
      if (file) await check(fileWording(nameOf(file)), [file]);
    }),
    vscode.commands.registerCommand('arbiter.checkWorkspace', async () => {
      const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri).filter((uri) => findProgram().canRead(uri));
      if (folders.length > 0) await check(workspaceWording(), folders);
      else void vscode.window.showInformationMessage(msg('Open a folder to check it.'));
    }),
  );
}

/** Goes by the tab, because a very large file has neither a document nor a text editor here. */
async function chooseFile(program: Program): Promise<vscode.Uri | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputText && program.canRead(input.uri)) return input.uri;
  return (await vscode.window.showOpenDialog({ title: msg('Check file'), openLabel: msg('Check file') }))?.[0];
}

function addFinding(reports: Map<string, FileReport>, finding: Finding): void {
  const report = reports.get(finding.path) ?? new FileReport();
  report.add(finding);
  reports.set(finding.path, report);
}

function withProgress(
  title: string,
  controller: AbortController,
  work: (countFinding: () => void) => Promise<Outcome>,
): Thenable<Outcome> {
  const options = { location: vscode.ProgressLocation.Notification, title: withoutLinks(title), cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    token.onCancellationRequested(() => {
      controller.abort();
    });
    let found = 0;
    const timer = setInterval(() => {
      progress.report({ message: plural(found, '{count} problem so far', '{count} problems so far') });
    }, progressIntervalMs);
    return work(() => (found += 1)).finally(() => {
      clearInterval(timer);
    });
  });
}

function announce(wording: Wording, { summary, complaints }: Outcome, log: vscode.LogOutputChannel): void {
  if (summary) void vscode.window.showInformationMessage(withoutLinks(wording.done(summary)));
  if (summary && !complaints) return;
  log.error(complaints);
  const cause = complaints.split('\n', 1).join('') || msg('the program ended early');
  showFailure(wording.incomplete(cause), { [msg('Show log')]: log.show.bind(log) });
}
