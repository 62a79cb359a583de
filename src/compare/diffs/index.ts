/** After a deferred build: compares each model that the job has with production's. Nothing here fails the job. */

import { messageOf } from '../../common/errors.js';
import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { step } from '../../common/log.js';
import { checkOfCode } from '../../common/public-text.js';
import type { Job } from '../../job/job.js';
import type { Relation } from '../../model/facts.js';
import type { Plan } from '../../model/plan.js';
import type { Production } from '../../model/production.js';
import type { Project, ProjectNode } from '../../model/project.js';
import { isHeld } from '../../model/reason.js';
import type { Drift, RowDiff, Samples, TableDiff } from '../../model/row-diff.js';
import { succeeded } from '../../model/trace.js';
import type { Warning } from '../../model/warning.js';
import { buildColumnsOf } from '../../planner/audit.js';
import { BuildGraph } from '../../planner/build-graph.js';
import { comparisonsDocument } from '../../state/comparisons.js';
import type { Diffed } from '../../warehouse/warehouse.js';
import { versionOf } from '../same-rows.js';
import { readDrifts } from './drift.js';

/** No diff starts once they have taken this many times `read-timeout` together. */
const TIMEOUTS_IN_ALL = 5;

/** The base's tables, by key of the job's own node, for as long as `work` takes. */
export type WithBase = (
  graph: BuildGraph,
  nodes: ProjectNode[],
  work: (tables: Map<string, Relation>, drifts: Map<string, Drift>) => Promise<void>,
) => Promise<void>;

export interface Diffing {
  project: Project;
  production(): Promise<Production | undefined>;
  /** With `diff: exact`. */
  withBase?: WithBase;
}

export async function withRowDiffs(job: Job, plan: Plan, diffing: Diffing): Promise<Plan> {
  if (job.options.diff === 'off' || job.options.deferTo === undefined || job.host.signal.aborted) return plan;
  if (diffing.project.scope.length === 0) return { ...plan, rowDiffs: [] };
  const { store, state } = await job.state();
  const graph = new BuildGraph(diffing.project, (state.known ?? (await state.load())).traces);
  const isCurrent = new Set(
    plan.decisions.flatMap(({ id, action, status }) =>
      action === 'reuse' || status === 'success' ? id : [],
    ),
  );
  const nodes = graph.selected().filter(({ id, key, type, inProduction }) => {
    const trace = graph.traces.get(key);
    return (
      ['model', 'seed'].includes(type) &&
      inProduction?.relation &&
      isCurrent.has(id) &&
      trace &&
      succeeded(trace) &&
      trace.kind !== 'function'
    );
  });
  const differ = new Differ(job, graph);
  const document = comparisonsDocument(store, job.environment);
  const versions = new Map(nodes.map((node) => [node.id, hashOf(versionOf(graph, node), job.options.diff)]));
  try {
    const { diffs: known } = await document.load();
    for (const { of, ...diff } of Object.values(known))
      if (of === versions.get(diff.id)) differ.diffs.set(diff.id, diff);
    const fresh = nodes.filter(({ id }) => !differ.diffs.has(id));
    if (fresh.length > 0) {
      const held = new Set(plan.decisions.filter(isHeld).map(({ id }) => id));
      await differ.compare(fresh, diffing, held);
      // One whose exact diff failed is tried again by the next run.
      const failed = new Set([...differ.failures.keys()].map(({ id }) => id));
      const diffs = [...differ.diffs].map(
        ([id, diff]) => [id, { ...diff, of: failed.has(id) ? '' : (versions.get(id) ?? '') }] as const,
      );
      await document.update((comparisons) => ({ ...comparisons, diffs: Object.fromEntries(diffs) }));
    }
  } catch (error) {
    for (const node of nodes) if (!differ.diffs.has(node.id)) differ.failures.set(node, messageOf(error));
  }
  return {
    ...plan,
    rowDiffs: nodes.flatMap(({ id }) => differ.diffs.get(id) ?? []),
    warnings: [...plan.warnings, ...differ.warnings()],
  };
}

class Differ {
  /** By id. */
  readonly diffs = new Map<string, RowDiff>();
  /** A node that also has a diff is one whose exact diff failed. */
  readonly failures = new Map<ProjectNode, string>();
  private readonly stamps: Map<string, string[]>;
  private msLeft: number;

  constructor(
    private readonly job: Job,
    private readonly graph: BuildGraph,
  ) {
    this.stamps = buildColumnsOf(graph);
    this.msLeft = TIMEOUTS_IN_ALL * job.options.readTimeoutMs;
  }

  async compare(nodes: ProjectNode[], diffing: Diffing, held: Set<string>): Promise<void> {
    const { job, graph } = this;
    if (!job.warehouse().diff) throw new Error('Statewise cannot hash rows through dbt on this warehouse');
    await step(job.host.log, `Comparing rows with ${job.options.deferTo}`, async () => {
      const tables = await this.diffAll(nodes, ({ inProduction }) => inProduction?.relation);
      // This comes last, so that it also sees what has changed during the diffs.
      const drifts = await readDrifts(job, graph, await diffing.production(), held);
      for (const [node, table] of tables) this.add(node, table, drifts.get(node.key));
    });
    const drifting = nodes.filter(({ id }) =>
      ['data', 'values', 'unknown'].includes(this.diffs.get(id)?.drift ?? ''),
    );
    if (drifting.length === 0) return;
    await diffing
      .withBase?.(graph, drifting, async (tables, drifts) => {
        for (const [node, table] of await this.diffAll(drifting, ({ key }) => tables.get(key)))
          // The base's side will be gone, so the query stays the one against production.
          this.add(
            node,
            { ...table, query: table.query && this.diffs.get(node.id)?.query },
            drifts.get(node.key),
            true,
          );
      })
      .catch((error: unknown) => {
        for (const node of drifting) this.failures.set(node, messageOf(error));
      });
  }

  warnings(): Warning[] {
    const failures = [...this.failures].map(([{ id, name }, why]) => ({
      name,
      why,
      isExact: this.diffs.has(id),
    }));
    return [...groupBy(failures, ({ why, isExact }) => `${isExact} ${why}`).values()].map((some) => ({
      code: 'not-compared',
      names: some.map(({ name }) => name),
      why: some[0]?.why ?? '',
      isExact: some[0]?.isExact || undefined,
    }));
  }

  private async diffAll(
    nodes: ProjectNode[],
    beforeOf: (node: ProjectNode) => Relation | undefined,
  ): Promise<Map<ProjectNode, Diffed>> {
    const tables = new Map<ProjectNode, Diffed>();
    for (const node of nodes) {
      const [before, after, started] = [beforeOf(node), node.relation, performance.now()];
      if (!before || !after || this.job.host.signal.aborted) continue;
      try {
        if (this.msLeft <= 0)
          throw new Error(`the other diffs had taken ${TIMEOUTS_IN_ALL} times read-timeout`);
        const request = {
          before,
          after,
          keys: node.inProduction?.keys ?? [],
          without: this.stamps.get(node.key) ?? [],
        };
        tables.set(node, (await this.job.warehouse().diff?.(request)) as Diffed);
      } catch (error) {
        this.failures.set(node, messageOf(error));
      }
      this.msLeft -= performance.now() - started;
    }
    return tables;
  }

  private add(
    node: ProjectNode,
    { names, ...table }: Diffed,
    drift: Drift | undefined,
    isExact?: true,
  ): void {
    const { id, name } = node;
    this.diffs.set(id, {
      id,
      name,
      ...(node.inProduction?.hasPrivateNames ? withoutValuesInNames(table, names) : table),
      sameInputs: !drift,
      drift,
      isExact,
      keepsOldRows: this.graph.traces.get(node.key)?.oldRows && true,
    });
  }
}

/** A pivot names its columns after values from rows. Of such a table, only the names whose words are in the project's files are shown. */
function withoutValuesInNames(diff: TableDiff, columns: string[]): TableDiff {
  const isPublic = checkOfCode({ hasAsked: true });
  const hidden = columns.filter((name) => !isPublic(name));
  const shown = (name: string): string =>
    hidden.includes(name) ? `column ${hidden.indexOf(name) + 1}` : name;
  return {
    ...diff,
    columns: diff.columns.map((column) => ({ ...column, name: shown(column.name) })),
    query: hidden.length > 0 ? undefined : diff.query,
  };
}

/** By id, with `--show-rows`: the first rows that differ. */
export async function samplesOf(job: Job, { rowDiffs = [] }: Plan): Promise<Samples> {
  const samples: Samples = new Map();
  for (const { id, query } of job.options.showsRows ? rowDiffs : []) {
    const rows =
      query &&
      (await job
        .warehouse()
        .sample?.(query)
        .catch(() => undefined));
    if (rows) samples.set(id, rows);
  }
  return samples;
}
