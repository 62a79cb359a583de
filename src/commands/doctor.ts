import { StatewiseError } from '../common/errors.js';
import { VERSION } from '../common/product.js';
import { diagnose } from '../doctor/diagnose.js';
import type { Evidence } from '../doctor/evidence.js';
import { compileAll, readWarehouse, withStartTimed } from '../doctor/measure.js';
import { silentSkips } from '../external-tables/staging-macro.js';
import { loadHistory } from '../job/history.js';
import { Job } from '../job/job.js';
import type { Options } from '../job/options.js';
import type { Host } from '../model/host.js';
import type { Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { Check, Diagnosis } from '../report/doctor.js';
import { listOf, plural } from '../report/words/phrases.js';

const NAMES = ['profile', 'state', 'dbt', 'connection', 'grants'];

function checkGrants({ graph, facts }: Evidence): string {
  const sources = [...graph.externals.values()].filter(
    ({ key, relation, literal }) => graph.keys.has(key) && relation?.parts && !literal,
  );
  const unseen = sources.filter(({ key }) => !facts.entries.has(key));
  if (sources.length === 0) return 'the selection reads no source';
  if (unseen.length === 0) return `${plural(sources.length, 'source')} can be seen`;
  const names = listOf(
    unseen.map(({ name }) => name),
    10,
  );
  throw new StatewiseError(
    'warehouse-unreachable',
    `Missing or not granted: ${names}`,
    "Load them, or grant them to the target's role.",
  );
}

/** Builds do not depend on this, so trouble with it fails no check. */
async function tryAccount(
  job: Job,
  { graph, facts }: Evidence,
): Promise<Pick<Diagnosis, 'account' | 'notes'>> {
  const [warehouse, { adapter, profile }] = [job.warehouse(), job];
  const tables = graph.relations().filter(({ key }) => facts.entries.get(key)?.kind === 'table');
  const [assumptions, minutes] = await Promise.all([
    warehouse.assumptions?.(tables).catch(() => undefined),
    warehouse.idleMinutes?.().catch(() => undefined),
  ]);
  const awake = minutes
    ? `the SQL warehouse, which is then billed for ${minutes} more minutes`
    : adapter.staysAwake?.(profile.target);
  const notes = [
    ...(awake ? [`Every run, even one with nothing to build, starts ${awake}.`] : []),
    ...(adapter.signInOfWorkflow?.(profile.target).supplied
      ? [
          `GitHub's identity token lasts about five minutes. The Action renews it for dbt where it can, and otherwise says so before the build.`,
        ]
      : []),
  ];
  const versions = `Statewise ${VERSION}, dbt ${graph.project.dbtVersion}, ${adapter.type}`;
  return { notes, account: assumptions && { versions, assumptions } };
}

/** Checks each part of the set-up, as far as the earlier ones allow. */
export async function doctor(options: Options, host: Host): Promise<Diagnosis> {
  const checks: Check[] = [];
  async function check<T>(
    name: string,
    work: () => Promise<[T, string]> | [T, string],
  ): Promise<T | undefined> {
    try {
      const [result, message] = await work();
      checks.push({ name, status: 'ok', message });
      return result;
    } catch (error) {
      if (!(error instanceof StatewiseError) || error.code === 'cancelled') throw error;
      checks.push({ name, status: 'failed', message: error.message, fix: error.fix });
      return undefined;
    }
  }

  const job = await check('profile', () => {
    const opened = new Job({ ...options, dryRun: true, memo: false }, host);
    opened.requireCredentials();
    return [
      opened,
      `target ${opened.profile.targetName} (${opened.profile.adapter}) in ${opened.profile.file}`,
    ];
  });
  let diagnosed: Omit<Diagnosis, 'checks' | 'warnings'> = {};
  let warnings: Warning[] = [];
  try {
    if (job) {
      const stored = await check('state', async () => {
        const { state: document } = await job.state();
        // Writing back what is there proves that the store takes a write.
        const { traces } = await (options.dryRun
          ? document.load()
          : document.update((state) => ({ ...state })));
        return [
          traces,
          `${plural(traces.size, 'node')} in ${document.location}${options.dryRun ? '' : ', which can be written'}`,
        ];
      });
      const traces = stored ?? new Map<string, Trace>();
      const compiled = await check('dbt', async () => {
        const result = await compileAll(job, options.memo, traces);
        const { dbtVersion, name, scope } = result.project;
        return [result, `dbt ${dbtVersion} compiles ${name}: ${plural(scope.length, 'node')}`];
      });
      const evidence =
        compiled &&
        (await check('connection', async () => [
          await readWarehouse(job, stored && (await job.state()).store, compiled, traces),
          'its tables and views can be listed',
        ]));
      if (evidence) await check('grants', () => [true, checkGrants(evidence)]);
      warnings =
        evidence?.plan.warnings.filter(({ code }) => code.startsWith('external-')) ??
        (compiled ? silentSkips(compiled.project) : []);
      // Builds do not depend on the history, so trouble with it fails no check.
      const history = stored && (await loadHistory(job).catch(() => undefined));
      if (evidence)
        diagnosed = {
          ...diagnose(await withStartTimed(job, compiled, { ...evidence, history })),
          ...(await tryAccount(job, evidence)),
        };
    }
  } finally {
    await job?.close();
  }
  const skipped = NAMES.filter((name) => !checks.some((each) => each.name === name));
  return {
    checks: [...checks, ...skipped.map((name): Check => ({ name, status: 'not checked', message: '' }))],
    ...diagnosed,
    warnings,
  };
}
