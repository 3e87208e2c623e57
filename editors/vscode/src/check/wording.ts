import { msg, plural } from '../../../shared/language';
import type { Summary } from './run';

/** What is said of one check. */
export interface Wording {
  running: string;
  done(summary: Summary): string;
  incomplete(reason: string): string;
  failed(reason: string): string;
}

function counts({ games, errors, warnings }: Summary): Record<string, string> {
  return {
    games: plural(games, '{count} game', '{count} games'),
    errors: plural(errors, '{count} error', '{count} errors'),
    warnings: plural(warnings, '{count} warning', '{count} warnings'),
  };
}

export function fileWording(file: string): Wording {
  return {
    running: msg('Checking {file}', { file }),
    done: (summary) => msg('Checked {file}: {games}, {errors}, {warnings}.', { file, ...counts(summary) }),
    incomplete: (reason) => msg('Arbiter could not check all of {file}: {reason}', { file, reason }),
    failed: (reason) => msg('Arbiter could not check {file}: {reason}', { file, reason }),
  };
}

export function workspaceWording(): Wording {
  return {
    running: msg('Checking the workspace'),
    done: (summary) => msg('Checked the workspace: {games}, {errors}, {warnings}.', counts(summary)),
    incomplete: (reason) => msg('Arbiter could not check all of the workspace: {reason}', { reason }),
    failed: (reason) => msg('Arbiter could not check the workspace: {reason}', { reason }),
  };
}
