import { join, resolve } from 'node:path';
import type { Checked } from '../commands/check.js';
import { dispatch, type Frontend, type Invocation } from '../commands/index.js';
import type { RecordOutcome } from '../commands/record.js';
import { StatewiseError } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { dbtArgsFor } from '../job/dbt-args.js';
import type { Job } from '../job/job.js';
import type { Options } from '../job/options.js';
import { writePlanFile } from '../job/saved-plan.js';
import type { Change } from '../model/change.js';
import type { CleanUp } from '../model/clean-up.js';
import type { Savings } from '../model/history/savings.js';
import type { Host } from '../model/host.js';
import { hasWork, type Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { renderChange, SUMMARY_BYTES } from '../report/change/markdown.js';
import { renderChangeText } from '../report/change/text.js';
import { renderCleanUp } from '../report/clean-up.js';
import { publicPlan } from '../report/json.js';
import type { GraphToDraw } from '../report/run-graph.js';
import { renderSavingsSummary } from '../report/savings/markdown.js';
import { renderSavings } from '../report/savings/text.js';
import { publicStatus, renderStatus, renderStatusSummary, StatusReport } from '../report/status/show.js';
import { renderSummary } from '../report/summary.js';
import { renderIdle, renderNeedsDbt, renderOutcome, renderPlan } from '../report/terminal/plan.js';
import type { Planned } from '../run/context.js';
import type { Built } from '../run/run.js';
import type { Terminal } from './terminal.js';

export interface Flags {
  json?: boolean;
  format?: 'text' | 'markdown' | 'json';
  at?: string;
  out?: string;
  plan?: string;
  action?: string;
  all?: boolean;
  showRows?: boolean;
  runResults?: string[];
}

export function formatOf(flags: Flags): NonNullable<Flags['format']> {
  return flags.json ? 'json' : (flags.format ?? 'text');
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

class CliFrontend implements Frontend {
  readonly host: Host;

  constructor(
    private readonly flags: Flags,
    private readonly terminal: Terminal,
  ) {
    this.host = terminal.host;
  }

  checked(_job: Job, result: Checked): void {
    const { flags, terminal } = this;
    if ('plan' in result) {
      if (flags.json) terminal.json({ hasWork: hasWork(result.plan), ...publicPlan(result.plan) });
      else terminal.print(renderPlan(result.plan, terminal.layout, result.beneath));
    } else if (flags.json) terminal.json({ version: 1, hasWork: true, ...result });
    else terminal.print(renderNeedsDbt(result.needsDbt));
  }

  compared(job: Job, change: Change): void {
    const { flags, terminal } = this;
    this.saveForDbt(job, change.plan, change.project);
    if (formatOf(flags) === 'text') terminal.print(renderChangeText(change, terminal.layout));
    else if (formatOf(flags) === 'markdown') terminal.markdown(renderChange(change, SUMMARY_BYTES));
    else this.printDocument(change.plan, false);
  }

  planned(job: Job, { plan, graph, beneath }: Planned): void {
    this.saveForDbt(job, plan, graph.project);
    if (formatOf(this.flags) === 'text') this.terminal.print(renderPlan(plan, this.terminal.layout, beneath));
    this.printDocument(plan, false, { graph, beneath });
  }

  building(_job: Job, { plan, beneath }: Planned): void {
    this.terminal.print(`${renderPlan(plan, this.terminal.layout, beneath)}\n`);
  }

  built({ plan, planned, samples }: Built): void {
    const { terminal } = this;
    terminal.print(
      hasWork(plan)
        ? `\n${renderOutcome(plan, planned.plan.warnings, terminal.layout, samples)}`
        : renderIdle(plan, terminal.layout, samples),
    );
    this.printDocument(plan, true, planned);
  }

  recorded(outcome: RecordOutcome | 'dry-run'): void {
    const { terminal } = this;
    if (outcome === 'dry-run') return terminal.print('Dry run: nothing is recorded.');
    terminal.print(
      outcome.isNew ? renderOutcome(outcome.plan, [], terminal.layout) : 'Nothing new to record.',
    );
    this.printDocument(outcome.plan, true, outcome.toDraw);
  }

  mayDrop(list: () => Promise<CleanUp>): Promise<boolean> {
    return this.terminal.confirm(() => list().then(renderCleanUp), 'Go on?');
  }

  cleanedUp(result: CleanUp): void {
    if (this.flags.json) this.terminal.json({ version: 1, ...result });
    else this.terminal.print(renderCleanUp(result));
  }

  reported(savings: Savings): void {
    const { flags, terminal } = this;
    if (formatOf(flags) === 'json') terminal.json({ version: 1, ...savings });
    else if (formatOf(flags) === 'markdown') terminal.markdown(renderSavingsSummary(savings));
    else terminal.print(renderSavings(savings, terminal.layout));
  }

  status(report: StatusReport): void {
    const { flags, terminal } = this;
    if (formatOf(flags) === 'json') terminal.json(publicStatus(report));
    else if (formatOf(flags) === 'markdown') terminal.markdown(renderStatusSummary(report));
    else terminal.print(renderStatus(report, terminal.layout));
  }

  /** With `--out`, writes the plan's document, and dbt's arguments for it. */
  private saveForDbt(job: Job, plan: Plan, project: Project): void {
    if (!this.flags.out) return;
    const dir = resolve(this.flags.out);
    writePlanFile(dir, plan);
    const args = dbtArgsFor(job, plan, project, dir);
    writeWhole(join(dir, 'dbt-args'), `${args}\n`);
    if (!job.options.dryRun && hasWork(plan))
      this.terminal.note(`Next: dbt build ${args}\nThen: statewise record --plan ${dir}`);
  }

  /** Prints the document that `--json` or `--format` asks for, if any. */
  private printDocument(plan: Plan, finished: boolean, toDraw?: GraphToDraw): void {
    if (formatOf(this.flags) === 'json') this.terminal.json(publicPlan(plan));
    if (formatOf(this.flags) === 'markdown') this.terminal.markdown(renderSummary(plan, finished, toDraw));
  }
}

export function runShared(
  command: Invocation['command'],
  options: Options,
  flags: Flags,
  terminal: Terminal,
  name?: string,
): Promise<number> {
  if (flags.at !== undefined && flags.out !== undefined) {
    throw new StatewiseError(
      'bad-input',
      'A plan for another time cannot be saved for record.',
      'Leave out --at or --out.',
    );
  }
  const invocation: Invocation = {
    command,
    options: {
      ...options,
      showsRows: flags.showRows,
      at: flags.at === undefined ? undefined : parseTime(flags.at),
    },
    planDir: flags.out ? resolve(flags.out) : undefined,
    savedPlans: flags.plan && !options.dryRun ? [resolve(flags.plan)] : [],
    runResults: flags.runResults,
    name,
  };
  return dispatch(invocation, new CliFrontend(flags, terminal));
}
