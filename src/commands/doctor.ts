import { StatewiseError } from '../common/errors.js';
import { groupBy, reachable } from '../common/graph.js';
import { silentSkips } from '../external-tables/staging-macro.js';
import { Job } from '../job/job.js';
import type { Options } from '../job/options.js';
import { projectSourceOf } from '../job/project-source.js';
import { warehouseContextOf } from '../job/run-context.js';
import type { Doubt } from '../model/doubt.js';
import type { Host } from '../model/host.js';
import { isCounted } from '../model/project.js';
import type { Trace } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import type { Check, Diagnosis, Limit } from '../report/doctor.js';
import { listOf, plural } from '../report/words/phrases.js';
import type { Planned } from '../run/context.js';
import { planAgainst } from '../run/decide.js';

const NAMES = ['profile', 'state', 'dbt', 'connection', 'grants'];

function limitsOf({ graph, facts }: Planned): Limit[] {
  const selected = graph.order.filter((node) => graph.inScope(node));
  const readers = groupBy(selected, (node) => node.inputs.map(({ key }) => key));
  const limits: Limit[] = [];
  for (const key of graph.keys) {
    const [node, reading] = [graph.nodes.get(key), facts.readings.get(key)];
    const refused: Doubt | undefined = node?.policy.reuse === false ? { is: 'reuse-is-off' } : undefined;
    const own = node ? graph.inScope(node) && (node.doubt ?? refused) : graph.externals.get(key)?.doubt;
    // A model that is merely not built yet has no reading either.
    const doubt =
      own || (reading && 'doubt' in reading && (!node || facts.entries.has(key)) ? reading.doubt : undefined);
    if (!doubt) continue;
    const below = [
      ...reachable([key], (each) => readers.get(each)?.map((reader) => reader.key) ?? []),
    ].flatMap((each) => graph.nodes.get(each) ?? []);
    const built = below.filter(
      (each) => graph.inScope(each) && isCounted(each) && (each.traits.holdsData || each === node),
    );
    const seconds = built.reduce((sum, each) => sum + (graph.traces.get(each.key)?.seconds ?? 0), 0);
    limits.push({ name: graph.label(key).name, doubt, nodes: built.length, seconds });
  }
  return limits.sort((a, b) => b.seconds - a.seconds || b.nodes - a.nodes);
}

function checkGrants({ graph, facts }: Planned): string {
  const sources = [...graph.externals.values()].filter(
    ({ key, relation, literal }) => graph.keys.has(key) && relation?.parts && !literal,
  );
  const unseen = sources.filter(({ key }) => !facts.entries.has(key));
  if (sources.length === 0) return 'the scope reads no source';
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
  let limits: Limit[] | undefined;
  let warnings: Warning[] = [];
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
    const project = await check('dbt', async () => {
      const loaded = (await projectSourceOf(job).load(traces)).project;
      return [
        loaded,
        `dbt ${loaded.dbtVersion} compiles ${loaded.name}: ${plural(loaded.scope.length, 'node')}`,
      ];
    });
    const planned =
      project &&
      (await check('connection', async () => [
        await planAgainst(warehouseContextOf(job, stored && (await job.state()).store), project, traces),
        'the catalogue can be read',
      ]));
    if (planned) await check('grants', () => [true, checkGrants(planned)]);
    limits = planned && limitsOf(planned);
    warnings =
      planned?.plan.warnings.filter(({ code }) => code.startsWith('external-')) ??
      (project ? silentSkips(project) : []);
    await job.close();
  }
  const skipped = NAMES.filter((name) => !checks.some((each) => each.name === name));
  return {
    checks: [...checks, ...skipped.map((name): Check => ({ name, status: 'not checked', message: '' }))],
    limits,
    warnings,
  };
}
