import { resolve } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { withTempDir, writeWhole } from '../common/files.js';
import { build } from '../commands/build.js';
import { compare } from '../commands/compare.js';
import { deferIfAsked } from '../compare/defer.js';
import { dbtArgsFor, handOver } from '../job/dbt-args.js';
import { type Job, withJob } from '../job/job.js';
import { onlyCompares, type Options } from '../job/options.js';
import { check, previewPlan } from '../run/run.js';
import { recordSaved } from '../commands/record.js';
import { recordUnplanned } from '../job/unplanned-run.js';
import { readSavedPlan, savePlan } from '../job/saved-plan.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { renderChange, SUMMARY_BYTES } from '../report/change/markdown.js';
import { renderChangeText } from '../report/change/text.js';
import { publicPlan } from '../report/json.js';
import { renderSummary } from '../report/summary.js';
import { renderOutcome, renderPlan } from '../report/text.js';
import type { Terminal } from './terminal.js';

export interface Flags {
  json?: boolean;
  format?: 'text' | 'markdown' | 'json';
  at?: string;
  out?: string;
  plan?: string;
  action?: string;
  all?: boolean;
  runResults?: string[];
}

export function formatOf(flags: Flags): NonNullable<Flags['format']> {
  return flags.json ? 'json' : (flags.format ?? 'text');
}

/** Prints the document that `--json` or `--format` asks for, if any. */
function printDocument(terminal: Terminal, flags: Flags, plan: Plan, finished: boolean): void {
  if (formatOf(flags) === 'json') terminal.json(publicPlan(plan));
  if (formatOf(flags) === 'markdown') terminal.markdown(renderSummary(plan, finished));
}

function parseTime(text: string): number {
  const zoned = /T|\d \d/.test(text) && !/(Z|[+-]\d\d:?\d\d)$/i.test(text) ? `${text}Z` : text;
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(zoned.replace(/ ?UTC/, '')) : NaN;
  if (Number.isNaN(time)) {
    throw new StatewiseError(
      'bad-input',
      `"${text}" is not a time.`,
      'Write --at as 2030-01-31T18:00Z. Without a zone it is UTC.',
    );
  }
  return time;
}

/** Saves the plan with dbt's arguments for it. */
function saveForDbt(job: Job, plan: Plan, project: Project, dir: string, terminal: Terminal): void {
  savePlan(dir, plan);
  const args = dbtArgsFor(job, plan, project, dir);
  writeWhole(resolve(dir, 'dbt-args'), `${args}\n`);
  if (!job.options.dryRun && hasWork(plan))
    terminal.note(`Next: dbt build ${args}\nThen: statewise record --plan ${dir}`);
}

async function showChange(job: Job, flags: Flags, terminal: Terminal): Promise<void> {
  const change = await compare(job);
  if (flags.out) saveForDbt(job, change.plan, change.project, resolve(flags.out), terminal);
  if (formatOf(flags) === 'text') terminal.print(renderChangeText(change, terminal.paint));
  else if (formatOf(flags) === 'markdown') terminal.markdown(renderChange(change, SUMMARY_BYTES));
  else printDocument(terminal, flags, change.plan, false);
}

async function showPlan(job: Job, flags: Flags, terminal: Terminal, scratch: string): Promise<void> {
  const out = flags.out && resolve(flags.out);
  await deferIfAsked(job, out || scratch);
  const { plan, lineage } = await (out && !job.options.dryRun ? handOver(job, out, false) : previewPlan(job));
  if (out) saveForDbt(job, plan, lineage.project, out, terminal);
  if (formatOf(flags) === 'text') terminal.print(renderPlan(plan, terminal.paint));
  printDocument(terminal, flags, plan, false);
}

export async function runPlan(options: Options, flags: Flags, terminal: Terminal): Promise<number> {
  if (flags.at !== undefined && flags.out !== undefined) {
    throw new StatewiseError(
      'bad-input',
      'A plan for another time cannot be saved for record.',
      'Leave out --at or --out.',
    );
  }
  const at = flags.at === undefined ? undefined : parseTime(flags.at);
  await withJob({ ...options, at, dryRun: options.dryRun || !flags.out }, terminal.host, (job) =>
    onlyCompares(options)
      ? showChange(job, flags, terminal)
      : withTempDir((scratch) => showPlan(job, flags, terminal, scratch)),
  );
  return 0;
}

export async function runCheck(options: Options, flags: Flags, terminal: Terminal): Promise<void> {
  const result = await withJob({ ...options, dryRun: true }, terminal.host, check);
  const answer =
    'plan' in result
      ? { hasWork: hasWork(result.plan), ...publicPlan(result.plan) }
      : { version: 1, hasWork: true, ...result };
  if (flags.json) terminal.json(answer);
  else
    terminal.print(
      'plan' in result
        ? renderPlan(result.plan, terminal.paint)
        : `There may be work, which takes dbt to tell: ${result.needsDbt}.`,
    );
}

export async function runBuild(options: Options, flags: Flags, terminal: Terminal): Promise<number> {
  if (options.dryRun) return runPlan(options, flags, terminal);
  let shown: Plan['warnings'] = [];
  const { plan, exitCode } = await withJob(options, terminal.host, (job) =>
    build(job, ({ plan: planned }) => {
      shown = planned.warnings;
      terminal.print(`${renderPlan(planned, terminal.paint)}\n`);
    }),
  );
  terminal.print(hasWork(plan) ? `\n${renderOutcome(plan, shown, terminal.paint)}` : 'Nothing to build.');
  printDocument(terminal, flags, plan, true);
  return exitCode;
}

export async function runRecord(options: Options, flags: Flags, terminal: Terminal): Promise<number> {
  const { runResults } = flags;
  if (options.dryRun) {
    terminal.print('Dry run: nothing is recorded.');
    return 0;
  }
  if (!flags.plan && runResults && runResults.length > 1) {
    throw new StatewiseError(
      'bad-input',
      'Without a plan, one dbt command can be recorded at a time.',
      'Give one --run-results file, or --plan.',
    );
  }
  const result = flags.plan
    ? await recordSaved(resolve(flags.plan), terminal.host, { vars: options.vars, runResults })
    : await withJob(options, terminal.host, (job) => recordUnplanned(job, runResults?.[0]));
  terminal.print(result ? renderOutcome(result.plan, [], terminal.paint) : 'Nothing new to record.');
  printDocument(terminal, flags, result?.plan ?? readSavedPlan(resolve(flags.plan ?? '')), true);
  return 0;
}
