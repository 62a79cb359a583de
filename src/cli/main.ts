import { Command, CommanderError, Option } from 'commander';
import { explain } from '../commands/explain.js';
import { history } from '../commands/history.js';
import type { Invocation } from '../commands/index.js';
import { forget, showState, unlock } from '../commands/state.js';
import { exitCodeOfError, StatewiseError } from '../common/errors.js';
import { VERSION } from '../common/product.js';
import { withJob } from '../job/job.js';
import { type InputName, inputsFromEnv } from '../job/option-specs.js';
import { type Options, parseOptions } from '../job/options.js';
import { renderError } from '../report/error.js';
import { publicExplanation, renderExplanation } from '../report/explanation.js';
import { safeForLog } from '../report/log-line.js';
import { publicHistory, renderHistory } from '../report/node-history.js';
import { renderState } from '../report/state.js';
import { plural } from '../report/words/phrases.js';
import { addInputs, LOCATING, PLANNING, rawInputs } from './flags.js';
import { type Flags, formatOf, runShared } from './run.js';
import { runDoctor, runInit } from './set-up.js';
import { Terminal } from './terminal.js';

type Handler = (options: Options, flags: Flags, terminal: Terminal, args: string[]) => Promise<number | void>;

const EXAMPLES = `
Examples:
  statewise init                         write the workflows for this project
  statewise build                        build what needs it, reuse the rest
  statewise build -s tag:hourly -t prod  the same, within dbt's selection
  statewise build -- --threads 8         arguments after -- go to dbt build
  statewise build --defer-to prod        build what differs from production, and diff it
  statewise plan --base-ref main         what do my changes rebuild?
  statewise explain orders               why is this model built or reused?
  statewise status dashboard             is it fresh?
  statewise history orders               when and why was it built?
  statewise report                       what has it saved?`;

const PLAN_EXAMPLES = `
Examples:
  statewise plan                          what would a build do now?
  statewise plan --base-ref main          what do my changes rebuild?
  statewise plan --at 2030-01-31T18:00Z   what will be due by then?`;

function shared(command: Invocation['command']): Handler {
  return (options, flags, terminal, [name]) => runShared(command, options, flags, terminal, name);
}

const runExplain: Handler = async (options, flags, terminal, [name = '']) => {
  const { lead, explanations } = await withJob({ ...options, dryRun: true }, terminal.host, (job) =>
    explain(job, name),
  );
  if (flags.json)
    terminal.json({ version: 1, message: lead, explanations: explanations.map(publicExplanation) });
  else
    terminal.print(
      [lead ?? [], explanations.map((each) => renderExplanation(each, terminal.layout))].flat().join('\n\n'),
    );
};

const runHistory: Handler = async (options, flags, terminal, [name = '']) => {
  const found = await withJob(options, terminal.host, (job) => history(job, name));
  if (flags.json) terminal.json(publicHistory(found));
  else terminal.print(renderHistory(found, terminal.layout));
};

const runShow: Handler = async (options, flags, terminal) => {
  const listing = await withJob(options, terminal.host, showState);
  if (flags.json) terminal.json({ version: 1, ...listing });
  else terminal.print(renderState(listing));
};

const runForget: Handler = async (options, flags, terminal, names) => {
  if (names.length === 0 && !flags.all)
    throw new StatewiseError('bad-input', 'Nothing to forget was named.', 'Name nodes, or give --all.');
  const count = await withJob(options, terminal.host, (job) => forget(job, flags.all ? 'all' : names));
  terminal.print(`Forgot ${plural(count, 'node')}. The next run that selects them builds them.`);
};

const runUnlock: Handler = async (options, _flags, terminal, [run]) => {
  const { released, kept } = await withJob(options, terminal.host, (job) => unlock(job, run));
  const lines = [
    ...released.map(({ owner }) => `Released the claim of ${owner}.`),
    ...kept.map(
      ({ owner, run: id }) =>
        `Kept the claim of ${owner}, which has not expired. If that job is gone, run "statewise state unlock ${id.slice(0, 8)}".`,
    ),
  ];
  terminal.print(lines.join('\n') || 'There are no claims.');
};

export function createProgram(extraArgs: string[] = []): Command {
  const program = new Command('statewise')
    .description('State-aware builds for dbt: build what changed, reuse the rest, and say why.')
    .version(VERSION)
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  const add = (
    parent: Command,
    usage: string,
    description: string,
    inputs: InputName[],
    handler: Handler,
  ): Command => {
    const command = addInputs(parent.command(usage).description(description), inputs);
    return command.action(async () => {
      const flags = command.opts<Flags>();
      const options = parseOptions({ ...inputsFromEnv(inputs), ...rawInputs(command) }, extraArgs);
      process.exitCode =
        (await handler(
          options,
          flags,
          new Terminal(formatOf(flags) !== 'text', options.verbose),
          command.args,
        )) ?? 0;
    });
  };
  const json = (): Option => new Option('--json', 'Print JSON, alone on standard output');
  const format = (): Option =>
    new Option('--format <format>', 'What to print').choices(['text', 'markdown', 'json']);

  add(program, 'plan', 'Decide what to build and what to reuse. Writes nothing', PLANNING, shared('plan'))
    .option('--at <time>', 'What would be due at this time')
    .option('--out <dir>', 'Save the plan there, for your own dbt command and then record')
    .addOption(json())
    .addOption(format())
    .addHelpText('after', PLAN_EXAMPLES);
  add(program, 'build', 'Plan, run dbt build on the plan, and record', PLANNING, shared('build'))
    .showHelpAfterError("dbt's own flags go after --, as in: statewise build -- --threads 8")
    .option('--show-rows', "With defer-to: also show a few rows that differ from production's")
    .addOption(json())
    .addOption(format())
    .addHelpText('after', EXAMPLES);
  add(program, 'record', 'Store the outcome of a dbt run', PLANNING, shared('record'))
    .option('--plan <dir>', 'The folder that plan --out wrote')
    .option('--run-results <file...>', "dbt's results, if they are not in the project's target folder")
    .addOption(json())
    .addOption(format());
  add(
    program,
    'explain <name>',
    'Say why a node is built or reused, back to the root cause. Also takes a source or an exposure',
    PLANNING,
    runExplain,
  )
    .showHelpAfterError('For example: statewise explain orders')
    .addOption(json());
  add(
    program,
    'status [name]',
    'Say whether a model, a source or an exposure is fresh, or what is wrong with any',
    PLANNING,
    shared('status'),
  )
    .addOption(json())
    .addOption(format());
  add(
    program,
    'history <name>',
    "List a node's past builds and failures, with their reasons",
    [...LOCATING, 'verbose'],
    runHistory,
  )
    .showHelpAfterError('For example: statewise history orders')
    .addOption(json());

  add(
    program,
    'check',
    'Say whether there is work, without starting dbt',
    PLANNING,
    shared('check'),
  ).addOption(json());

  add(
    program,
    'clean-up',
    'Drop what a pull request or a developer built with defer-to, and its state',
    [...LOCATING, 'dry-run', 'dbt', 'reader', 'read-timeout', 'wait-timeout', 'claim-ttl'],
    shared('clean-up'),
  ).addOption(json());

  add(
    program,
    'report',
    'Add up past runs: what was built and reused, and the time that this saved',
    [...LOCATING, 'price', 'verbose'],
    shared('report'),
  )
    .addOption(json())
    .addOption(format());

  add(
    program,
    'init',
    'Write the workflows for this project: production, pull requests and their clean-up',
    ['project-dir', 'profiles-dir', 'target', 'dbt'],
    runInit,
  ).option('--action <owner/repo@ref>', 'Where the workflows get Statewise');
  add(
    program,
    'doctor',
    'Check the set-up, and list what each run costs and what it takes on trust',
    PLANNING,
    runDoctor,
  ).addOption(json());

  const state = program.command('state').description('Look at, or correct, the stored state');
  add(
    state,
    'show',
    'List the last build of each node, and the jobs that are running',
    LOCATING,
    runShow,
  ).addOption(json());
  add(
    state,
    'forget [names...]',
    'Forget the last build of these nodes, so that they are built again',
    LOCATING,
    runForget,
  ).option('--all', 'Every node');
  add(
    state,
    'unlock [run]',
    'Release the claims that have expired, or the one of this run',
    LOCATING,
    runUnlock,
  );
  return program;
}

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may stop early; the build must still be recorded.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const split = argv.includes('--') ? argv.indexOf('--') : argv.length;
  try {
    await createProgram(argv.slice(split + 1)).parseAsync(argv.slice(0, split), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError))
      process.stderr.write(
        `${safeForLog(`Error: ${renderError(error, Boolean(process.env.STATEWISE_DEBUG))}`)}\n`,
      );
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : exitCodeOfError(error);
  }
}
