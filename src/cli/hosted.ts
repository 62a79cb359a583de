/**
 * The way in for `STATEWISE=on dbt build`: dbt has started this process, and is at the other end of its standard input
 * and output. Each side writes lines of JSON; python/dbt_statewise/planner.py is the other.
 */

import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { build } from '../commands/build.js';
import { cancellation } from '../common/cancellation.js';
import { StatewiseError } from '../common/errors.js';
import { forLog } from '../common/public-text.js';
import { withHistory } from '../job/history.js';
import { withJob } from '../job/job.js';
import { inputsFromEnv, type RawInputs } from '../job/option-specs.js';
import { type Options, parseOptions } from '../job/options.js';
import { type RowsForHost, rowsForHost } from '../job/reused-nodes.js';
import type { Host } from '../model/host.js';
import { failsJob, hasWork } from '../model/plan.js';
import { renderError } from '../report/error.js';
import { LOG_LAYOUT } from '../report/terminal/page.js';
import { renderIdle, renderOutcome, renderPlan } from '../report/terminal/plan.js';
import { hostOfProcess } from './host.js';

/** dbt's first line. */
interface Invocation {
  task: Options['task'];
  isRetry: boolean;
  inputs: RawInputs;
  args: string[];
  /** By the name after `DBT_`. */
  settings: Record<string, string>;
}

type Ending = { error: string } | (RowsForHost & { isCutShort: boolean });

function send(message: { say: string } | { partialParse: true } | { start: object } | { end: Ending }): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** dbt logs it as one event, which its own lines cannot interrupt, in the format that the user has chosen. */
function say(text: string): void {
  send({ say: stripVTControlCharacters(forLog(text)) });
}

function optionsOf({ task, inputs, args, settings }: Invocation): Options {
  for (const [name, value] of Object.entries(settings)) {
    delete process.env[`DBT_ENGINE_${name}`];
    process.env[`DBT_${name}`] = value;
  }
  const fromEnv = inputsFromEnv();
  const options = parseOptions({ ...fromEnv, ...inputs, dbt: fromEnv.dbt ?? inputs.dbt }, args);
  if (!options.dryRun && !options.manifest) return { ...options, task, workDir: process.cwd() };
  throw new StatewiseError(
    'bad-input',
    'Under plain dbt, Statewise can neither make a dry run, nor take another manifest than the one that dbt parses.',
    'Unset STATEWISE_DRY_RUN, STATEWISE_MANIFEST and STATEWISE_BASE_REF, or use "statewise plan".',
  );
}

async function run(invocation: Invocation, host: Host): Promise<Ending> {
  const options = optionsOf(invocation);
  const layout = { ...LOG_LAYOUT, verbose: options.verbose, verboseSetting: 'STATEWISE_VERBOSE=true' };
  const built = await withJob(options, host, (job) =>
    withHistory(job, (note) =>
      build(job, note, { planned: ({ plan, beneath }) => say(renderPlan(plan, layout, beneath)) }),
    ),
  );
  const { plan, planned, documents } = built;
  say(hasWork(plan) ? renderOutcome(plan, planned.plan.warnings, layout) : renderIdle(plan, layout));
  return failsJob(plan, true)
    ? { error: 'A broken contract or a stale source fails this job; see above.' }
    : { ...rowsForHost(plan, documents), isCutShort: built.exitCode === 2 };
}

export async function main(): Promise<void> {
  // dbt may be killed, and what it had finished must still be recorded.
  process.stdout.on('error', () => {});
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  const next = async <T>(): Promise<T | null> =>
    JSON.parse(String((await lines.next()).value ?? null)) as T | null;
  const invocation = await next<Invocation>();
  if (!invocation) return;
  const gone = new AbortController();
  input.once('close', () => gone.abort());
  const host: Host = {
    ...hostOfProcess({ info: say, dbt: say }, AbortSignal.any([cancellation(), gone.signal])),
    dbt: {
      isRetry: invocation.isRetry,
      allowPartialParse: () => send({ partialParse: true }),
      async start(channel, flags, id) {
        send({ start: { channel, flags, run: id } });
        return (await next<{ exitCode: number }>())?.exitCode ?? null;
      },
    },
  };
  const end = await run(invocation, host).catch((error: unknown) => ({
    error: forLog(renderError(error, Boolean(process.env.STATEWISE_DEBUG))),
  }));
  send({ end });
  process.stdin.destroy();
}
