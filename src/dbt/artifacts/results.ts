import * as z from 'zod';
import { hashOf } from '../../common/hash.js';
import { asRecord, asText, isRecord } from '../../common/records.js';
import { joined, type Span } from '../../common/spans.js';
import { parseBoolean } from '../../common/text.js';
import { rounded } from '../../model/history/totals.js';
import type { Project, ProjectNode } from '../../model/project.js';
import type { Outcome } from '../../model/trace.js';
import type { Mismatch } from '../../model/warning.js';
import { PythonValue } from '../../parse/yaml/values.js';
import { parseFlags } from '../config/arguments.js';
import { isDbtSecret } from '../config/secret-names.js';
import { dbtVariable, type Setup } from '../config/setup.js';
import { hashCode, hashOfText } from '../project/code/code-hash.js';
import { readJson, validate } from './artifact.js';
import { checkDbtVersion } from './manifest.js';
import { type ResultRow, rowOf } from './own-results.js';

const text = z.string().nullish();

const resultSchema = z.object({
  unique_id: z.string(),
  status: z.string(),
  message: text,
  execution_time: z.number().nullish(),
  failures: z.number().nullish(),
  adapter_response: z
    .object({
      bytes_billed: z.number().nullish(),
      slot_ms: z.number().nullish(),
      // The plugin adds these.
      statewise_not_run: z.boolean().optional(),
      statewise_full_refresh: z.boolean().optional(),
    })
    .nullish(),
  relation_name: text,
  compiled_code: text,
  /** Ours, in place of the code: see `withoutTexts`. */
  code_hash: text,
  timing: z.array(z.object({ started_at: text, completed_at: text })).nullish(),
  batch_results: z
    .object({
      failed: z.array(z.unknown()).nullish(),
      successful: z.array(z.tuple([z.string(), z.string()])).nullish(),
    })
    .nullish(),
});

const runResultsSchema = z.object({
  metadata: z.object({
    dbt_version: text,
    invocation_id: z.string(),
    generated_at: z.string(),
    env: z.record(z.string(), z.unknown()).nullish(),
  }),
  elapsed_time: z.number().nullish(),
  args: z.record(z.string(), z.unknown()),
  results: z.array(resultSchema),
});

export type RunResults = z.infer<typeof runResultsSchema>;
type Result = z.infer<typeof resultSchema>;

/** Leaves out the nodes that the plugin lists, and that dbt did not run. */
export function readRunResults(path: string): RunResults {
  const run = validate(runResultsSchema, readJson(path), path, "dbt's run results");
  if (run.metadata.dbt_version) checkDbtVersion(run.metadata.dbt_version, `The writer of ${path}`);
  const results = run.results.filter((result) => !result.adapter_response?.statewise_not_run);
  return { ...run, results: [...results, ...unlistedFailures(run)] };
}

/** dbt 2 lists nothing for a model whose batch has failed. The success of its other commands must not stand for it. */
export function unlistedFailures({
  metadata,
  results,
}: Pick<RunResults, 'results'> & { metadata: Pick<RunResults['metadata'], 'env'> }): ResultRow[] {
  const id = asText(metadata.env?.STATEWISE_MODEL);
  return id && !results.some((result) => result.unique_id === id)
    ? [{ ...rowOf(id, 'error'), adapter_response: {} }]
    : [];
}

export function isDbt2(version: string | null | undefined): boolean {
  return version?.startsWith('2.') ?? false;
}

/** What a dbt command must have been given for its results to belong to a plan. */
export interface Expected {
  /** Epoch milliseconds. */
  startedAfter: number;
  target: string;
  defaultTarget?: string;
  varsHash: string;
}

/** dbt copies such variables into its artifacts, which tells apart jobs that share a target folder. */
export function markRun(run: string): NodeJS.ProcessEnv {
  return { DBT_ENV_CUSTOM_ENV_STATEWISE_RUN: run };
}

/** dbt 2 leaves these arguments out of its results, so a command that has them says so in a variable. */
export function markPartial(args: string[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const given = parseFlags(args).map(({ name }) => name);
  const has = (...names: string[]): boolean => names.some((name) => given.includes(name));
  if (
    buildsEmpty({ extraArgs: args, env }) ||
    has('sample', 'sampled', 'with-sample') ||
    dbtVariable(env, 'SAMPLE')
  )
    return { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'rows' };
  const isWindowed =
    has('event-time-start', 'event-time-end') ||
    dbtVariable(env, 'EVENT_TIME_START') ||
    dbtVariable(env, 'EVENT_TIME_END');
  return isWindowed ? { DBT_ENV_CUSTOM_ENV_STATEWISE_PARTIAL: 'batches' } : {};
}

/** The arguments and the variable for a command that builds just these batches, as Statewise has chosen them. */
export function commandForSpan(id: string, span: Span): { args: string[]; env: NodeJS.ProcessEnv } {
  const [start = '', end = ''] = span.map((time) => new Date(time).toISOString().slice(0, 19));
  return {
    args: ['--event-time-start', start, '--event-time-end', end],
    env: { DBT_ENV_CUSTOM_ENV_STATEWISE_SPAN: span.join(' '), DBT_ENV_CUSTOM_ENV_STATEWISE_MODEL: id },
  };
}

function chosenSpanOf({ metadata }: RunResults): Span | undefined {
  return asText(metadata.env?.STATEWISE_SPAN)?.split(' ').map(Number) as Span | undefined;
}

/** Whether dbt is given `--empty`, `--sample` or a window of event time. */
export function buildsPartly({ extraArgs, env }: Setup): boolean {
  return Object.keys(markPartial(extraArgs, env)).length > 0;
}

export function buildsEmpty({ extraArgs, env }: Pick<Setup, 'extraArgs' | 'env'>): boolean {
  const given = parseFlags(extraArgs).findLast(({ name }) => name === 'empty' || name === 'no-empty');
  return given ? given.name === 'empty' : parseBoolean(dbtVariable(env, 'EMPTY') ?? '') === true;
}

export function markOf({ metadata }: RunResults): unknown {
  return metadata.env?.STATEWISE_RUN ?? metadata.env?.STATEWISE_HOSTED_RUN;
}

/** As dbt writes a value into its artifacts. */
function asReported(value: unknown): unknown {
  if (value instanceof PythonValue) return value.type === 'datetime' ? value.isoText : value;
  if (Array.isArray(value)) return value.map(asReported);
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, asReported(item)]))
    : value;
}

/** The same for our reading of the vars and for dbt's report of them, which masks each secret var wherever its text occurs. */
export function hashVars(vars: unknown): string {
  const entries = Object.entries(asRecord(asReported(vars)));
  const secrets = entries.flatMap(([name, value]) =>
    isDbtSecret(name) && String(value).trim() ? String(value) : [],
  );
  const isMasked = (value: unknown): boolean =>
    secrets.some((secret) => JSON.stringify(value).includes(JSON.stringify(secret).slice(1, -1)));
  return hashOf(
    Object.fromEntries(entries.filter(([name, value]) => !isDbtSecret(name) && !isMasked(value))),
  );
}

function timeOf(stamp: string | null | undefined): number | undefined {
  return stamp ? Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(stamp) ? stamp : `${stamp}Z`) : undefined;
}

export function startOf(run: RunResults): number {
  const end = timeOf(run.metadata.generated_at) ?? 0;
  if (!isDbt2(run.metadata.dbt_version)) return end - (run.elapsed_time ?? 0) * 1000;
  // dbt 2's elapsed time is the sum over all threads.
  return run.results.reduce(
    (start, { timing }) => Math.min(start, timeOf(timing?.[0]?.started_at) ?? end),
    end,
  );
}

/** `compile`, `docs generate` and `run-operation` also write results that say "success". */
export function buildsAnything({ args }: RunResults): boolean {
  return ['build', 'run', 'test', 'seed', 'snapshot', 'retry'].includes(String(args.which ?? args.command));
}

/** Why these results are not the outcome of the plan, if they are not. */
export function mismatch(run: RunResults, project: Project, expected: Expected): Mismatch | undefined {
  // dbt 2 names neither its target nor its vars; there, the relations and the compiled code must tell.
  const tells = (name: string): boolean => name in run.args || !isDbt2(run.metadata.dbt_version);
  if (tells('target') && (run.args.target ?? expected.defaultTarget) !== expected.target)
    return { is: 'target', expected: expected.target };
  if (
    (tells('vars') || 'vars_hash' in run.args) &&
    (run.args.vars_hash ?? hashVars(run.args.vars)) !== expected.varsHash
  )
    return { is: 'vars' };
  const relations = new Map(
    project.nodes.filter((node) => node.type !== 'test').map((node) => [node.id, node.relation?.sql]),
  );
  const moved = run.results.find(
    ({ unique_id: id, relation_name: name }) => name && (relations.get(id) ?? name) !== name,
  );
  return (
    moved && {
      is: 'relation',
      built: moved.relation_name ?? '',
      expected: relations.get(moved.unique_id) ?? '',
    }
  );
}

/** From dbt 1.9 on, each hook that ran has a result. One that does not compile ends dbt without it. */
export function lacksEndHooks({ results, metadata }: RunResults, { endHooks = 0 }: Project): boolean {
  const ofHooks = results.filter(
    ({ unique_id: id }) => id.startsWith('operation.') && id.includes('on-run-end'),
  );
  const listsHooks = /^1\.(?:9|\d\d)\./.test(metadata.dbt_version ?? '');
  return ofHooks.some(({ status }) => isFailure(status)) || (listsHooks && ofHooks.length < endHooks);
}

const FAIL_FAST = /fail.fast/i;

/** A status that we do not know counts as one. */
export function isFailure(dbtStatus: string): boolean {
  return !['success', 'pass', 'warn', 'skipped', 'no-op', 'reused'].includes(dbtStatus.toLowerCase());
}

function statusOf(result: Result, node: ProjectNode, run: RunResults): Outcome['status'] {
  const { args, metadata } = run;
  const status = result.status.toLowerCase();
  // --fail-fast also calls a node skipped that it cut off while it was running.
  if (status === 'skipped') return FAIL_FAST.test(result.message ?? '') ? 'unreported' : 'skipped';
  if (status === 'no-op') return 'skipped';
  // Another tool chose not to run it, so it may or may not be current.
  if (status === 'reused') return 'unreported';
  if (isFailure(status) || result.batch_results?.failed?.length) return 'failed';
  const marked = metadata.env?.STATEWISE_PARTIAL;
  const windowed =
    (result.batch_results ?? node.traits.batched) &&
    !chosenSpanOf(run) &&
    (args.event_time_start || args.event_time_end || marked);
  if (args.empty || args.sample || marked === 'rows' || windowed) return 'partial';
  return status === 'warn' && node.type === 'test' ? 'warn' : 'success';
}

export function codeHashOf(
  result: Result,
  node: ProjectNode,
  { adapter }: Project,
  { metadata }: RunResults,
): string | undefined {
  const { compiled_code: code, code_hash: known } = result;
  if (!code) return known ?? undefined;
  return hashOfText(code, metadata.invocation_id) === node.textOfCode
    ? node.dependencies.code
    : hashCode(code, node, adapter, metadata.invocation_id);
}

const KEPT_ARGS =
  /^(which|command|target|empty|sample|full_refresh|store_failures|log_path|event_time_(start|end))$/;

/** The same outcome without its SQL, messages, vars and command line, any of which may hold a secret. */
export function withoutTexts(run: RunResults, project: Project): RunResults {
  const nodes = new Map(project.nodes.map((node) => [node.id, node]));
  const only = (record: object | null | undefined, keys: RegExp): Record<string, unknown> =>
    Object.fromEntries(Object.entries(record ?? {}).filter(([key]) => keys.test(key)));
  return {
    ...run,
    metadata: { ...run.metadata, env: only(run.metadata.env, /^STATEWISE_/) },
    args: { ...only(run.args, KEPT_ARGS), ...('vars' in run.args && { vars_hash: hashVars(run.args.vars) }) },
    results: run.results.map((result) => {
      const node = nodes.get(result.unique_id);
      const message = FAIL_FAST.exec(result.message ?? '')?.[0];
      return {
        ...result,
        message,
        compiled_code: undefined,
        code_hash: node && codeHashOf(result, node, project, run),
      };
    }),
  };
}

/** By id: what the commands, oldest first, did to each node in the end. */
export function outcomesOf(runs: RunResults[], project: Project): Map<string, Outcome> {
  const nodes = new Map(project.nodes.map((node) => [node.id, node]));
  const outcomes = new Map<string, Outcome>();
  for (const run of runs) {
    const { results, args, metadata } = run;
    for (const result of results) {
      const node = nodes.get(result.unique_id);
      const status = node && statusOf(result, node, run);
      if (!node || !status || (status === 'skipped' && outcomes.has(node.id))) continue;
      const fullRefresh = result.adapter_response?.statewise_full_refresh ?? args.full_refresh;
      const asCompiled =
        node.type !== 'seed' &&
        // Its SQL may show dbt's command line, which is no change. An answer of the warehouse would be one.
        !(node.traits.runsDifferently && !node.traits.introspects) &&
        // Only a dbt that we start is given the same order as our compiles, and has this mark.
        !(node.traits.ordersAtRandom && !metadata.env?.STATEWISE_RUN) &&
        !(node.traits.dependsOnOwnExistence && fullRefresh) &&
        !(node.type === 'test' && args.store_failures);

      const outcome: Outcome = {
        status,
        dbtStatus: result.status,
        buildId: metadata.invocation_id,
        seconds: rounded(result.execution_time ?? 0),
        bytes: result.adapter_response?.bytes_billed ?? undefined,
        failures: (status !== 'success' && result.failures) || undefined,
        slotSeconds: (result.adapter_response?.slot_ms ?? 0) / 1000 || undefined,
        startedAt: timeOf(result.timing?.[0]?.started_at),
        finishedAt: timeOf(result.timing?.at(-1)?.completed_at),
        fullRefresh:
          typeof fullRefresh === 'boolean' || !isDbt2(metadata.dbt_version)
            ? fullRefresh === true
            : undefined,
        query:
          (node.loading && node.language !== 'python' && !node.traits.batched && result.compiled_code) ||
          undefined,
        code: asCompiled ? codeHashOf(result, node, project, run) : undefined,
        batches: node.traits.batched ? batchesBuilt(result, status, run) : undefined,
      };
      const earlier = chosenSpanOf(run) && outcomes.get(node.id);
      outcomes.set(node.id, earlier ? ofBothSpans(earlier, outcome) : outcome);
    }
  }
  return outcomes;
}

function batchesBuilt(result: Result, status: Outcome['status'], run: RunResults): Span[] {
  const span = chosenSpanOf(run);
  if (span && status === 'success') return [span];
  return joined(
    (result.batch_results?.successful ?? []).map(([start, end]) => [timeOf(start) ?? 0, timeOf(end) ?? 0]),
  );
}

/** Without the plugin, a model's batches may take several commands, and those are one build. */
function ofBothSpans(first: Outcome, second: Outcome): Outcome {
  const sum = (part: 'bytes' | 'slotSeconds'): number | undefined =>
    (first[part] ?? 0) + (second[part] ?? 0) || undefined;
  return {
    ...second,
    ...(first.status !== 'success' && { status: first.status, dbtStatus: first.dbtStatus }),
    ...{
      seconds: rounded(first.seconds + second.seconds),
      bytes: sum('bytes'),
      slotSeconds: sum('slotSeconds'),
    },
    batches: joined([...(first.batches ?? []), ...(second.batches ?? [])]),
  };
}
