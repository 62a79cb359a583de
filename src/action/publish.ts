import { appendFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as core from '@actions/core';
import { exitCodeOfError, messageOf } from '../common/errors.js';
import { withForwardSlashes } from '../common/files.js';
import { forPublic } from '../common/public-text.js';
import type { Job } from '../job/job.js';
import { writePlanFile } from '../job/saved-plan.js';
import { counted, hasWork, type Plan } from '../model/plan.js';
import type { Warning } from '../model/warning.js';
import { renderError } from '../report/error.js';
import { publicWarning } from '../report/json.js';
import { safeForAnnotation, safeForLog, withheldLines } from '../report/log-line.js';
import { escape } from '../report/markdown.js';
import { wordTroubles } from '../report/words/freshness.js';

/** Under the 128 KiB that one environment variable can hold, and so one `env:` line. */
const LIST_BYTES = 120_000;
/** GitHub shows ten warnings of a step. */
const MOST_WARNINGS = 10;

function nameList(output: string, names: string[]): string {
  let bytes = 2;
  const kept = names.filter((name) => (bytes += Buffer.byteLength(JSON.stringify(name)) + 1) <= LIST_BYTES);
  if (kept.length < names.length)
    core.notice(
      `The "${output}" output has ${kept.length} of ${names.length} names, for lack of room. "plan-file" has them all.`,
    );
  return JSON.stringify(kept);
}

export function setOutputs(plan: Plan, dir: string, dbtArgs: string | undefined): void {
  core.setOutput('has-work', hasWork(plan));
  core.setOutput('dbt-args', dbtArgs);
  for (const action of ['build', 'reuse'] as const) {
    const names = counted(plan, action).map(({ name }) => forPublic(name));
    core.setOutput(`${action}-count`, names.length);
    core.setOutput(action, nameList(action, names));
  }
  core.setOutput('plan-file', writePlanFile(dir, plan));
}

/** For a run that has ended. */
export function setAlertOutputs({ troubles, haveTroublesChanged = false }: Plan): void {
  const { failed = [], stale = [], exposures = [] } = troubles ?? {};
  for (const [output, labels] of Object.entries({
    failed,
    'stale-sources': stale,
    'behind-exposures': exposures,
  }))
    core.setOutput(
      output,
      nameList(
        output,
        labels.map(({ name }) => name),
      ),
    );
  core.setOutput('alert', troubles ? wordTroubles(troubles) : '');
  core.setOutput('alert-changed', haveTroublesChanged);
}

/** From the top of the checkout, as annotations name files. */
export function projectPathOf({ setup }: Job): string {
  return relative(process.env.GITHUB_WORKSPACE ?? '.', setup.projectDir);
}

export function annotateWarnings(warnings: Warning[], projectPath = ''): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS)) {
    const { file, line } = warning.code === 'breaking-contract' ? warning : {};
    ('fails' in warning && warning.fails ? core.error : core.warning)(
      safeForAnnotation(publicWarning(warning).message),
      {
        title: `Statewise: ${warning.code}`,
        file: file && withForwardSlashes(join(projectPath, file)),
        startLine: line,
      },
    );
  }
}

/** The log leaves warnings to the annotations, unless there are too many for those. */
export function warningsForLog(warnings: Warning[]): Warning[] {
  return warnings.length > MOST_WARNINGS ? warnings : [];
}

export function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}

export function fail(error: unknown): void {
  const text = forPublic(renderError(error, core.isDebug()));
  core.error(safeForAnnotation(text));
  writeSummary(['## Statewise could not run', ...text.split('\n').map(escape)].join('\n\n'));
  process.exitCode = exitCodeOfError(error);
}

/** Lets the step pass, with a notice that nothing could be checked. */
export function skip(error: unknown): void {
  const text = `Nothing could be checked: pull requests from forks and Dependabot get no secrets. ${messageOf(error)}`;
  core.notice(safeForAnnotation(text));
  core.setOutput('has-work', false);
  writeSummary(`### Statewise\n\n${escape(text)}`);
}

/** Ends a step by logging what its annotations, its summary and its comment left out. */
export function logWithheld(): void {
  for (const line of withheldLines()) core.info(safeForLog(line));
}
