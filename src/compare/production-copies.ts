/**
 * In an empty schema, an incremental model or a snapshot runs only its first-build branch, which production
 * will not run, and a seed gets whatever columns it has. So a deferred build starts from a copy of production's table.
 */

import { cancelled } from '../common/errors.js';
import { groupBy, parentsFirst, reachable } from '../common/graph.js';
import { step } from '../common/log.js';
import { buildsEmpty } from '../dbt/artifacts/results.js';
import type { Job } from '../job/job.js';
import type { Catalog, Relation } from '../model/facts.js';
import { builtRelationOfKey } from '../model/keys.js';
import { type Decision, idsToBuild, idsToRefresh, isTrial, type Plan } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';
import type { Traces } from '../model/trace.js';
import type { Warning } from '../model/warning.js';
import { stampOf } from '../planner/after-build/traces-after.js';
import { listOf } from '../report/words/phrases.js';
import type { ClaimedWork, Planned, StartingTables } from '../run/context.js';
import { createdDocument } from '../state/created.js';
import type { Branch } from './branch.js';
import { otherPullRequests } from './other-jobs.js';
import { startsFromItsTable } from './place.js';

interface Wanted {
  node: ProjectNode;
  decision: Decision;
  from: Relation;
  to: Relation;
}

export class ProductionCopies implements StartingTables {
  /** By id: the decision for which the table was copied. Later plans see only a table without a trace. */
  private readonly tried = new Map<string, Decision>();
  /** The ids of the views that were dropped to make way for a copy. They are missing, but that is no news. */
  private readonly dropped = new Set<string | undefined>();
  private readonly warnings: Warning[] = [];

  constructor(
    private readonly job: Job,
    private readonly branch: Pick<Branch, 'difference'>,
  ) {}

  amend(plan: Plan): Plan {
    const decisions = plan.decisions.map((each) => ({
      ...each,
      reasons: (each.action === 'build' && this.tried.get(each.id)?.reasons) || each.reasons,
    }));
    const warnings = plan.warnings.filter(({ code, id }) => code !== 'missing' || !this.dropped.has(id));
    return { ...plan, decisions, warnings: [...this.warnings, ...warnings] };
  }

  workFor({ plan, graph, facts }: Planned): ClaimedWork | undefined {
    const decisions = new Map(plan.decisions.map((decision) => [decision.id, decision]));
    const [changed, refreshed] = [idsToBuild(this.branch.difference), idsToRefresh(this.branch.difference)];
    const isRefreshed = ({ id, traits }: ProjectNode): boolean =>
      traits.refreshable === true && (this.job.options.fullRefresh === true || refreshed.has(id));
    const wanted = graph.order.flatMap((node): Wanted[] => {
      const [decision, from, to] = [decisions.get(node.id), node.inProduction?.relation, node.relation];
      const isBuilt = decision?.action === 'build' && !isTrial(decision) && !this.tried.has(node.id);
      // A log that is built only for the hooks that write to it keeps the rows that it has here.
      if (!changed.has(node.id) && facts.entries.has(node.key)) return [];
      return isBuilt && from && to && startsFromItsTable(node) && !isRefreshed(node)
        ? [{ node, decision, from, to }]
        : [];
    });
    if (wanted.length === 0) return undefined;
    const names = wanted.map(({ node }) => node.name);
    const title = `Copying ${listOf(names)} from ${this.job.options.deferTo}`;
    return {
      keys: wanted.map(({ node }) => node.key),
      names,
      replacesTables: true,
      run: (signal) => step(this.job.host.log, title, () => this.copy(wanted, graph.traces, signal)),
    };
  }

  /** A copy that no build follows has no trace, and `clean-up` must still know how it was left. */
  private async noteStamps(copies: Relation[]): Promise<Catalog | undefined> {
    if (copies.length === 0) return undefined;
    const warehouse = this.job.warehouse();
    const catalog = await warehouse.catalog(copies);
    const scanned = await warehouse.scannedStamps?.(copies.filter(({ key }) => catalog.entries.has(key)));
    await createdDocument((await this.job.state()).store, this.job.environment).update((noted) =>
      noted.map((each) => {
        const entry = catalog.entries.get(each.key);
        return entry
          ? { ...each, stamp: stampOf({ ...entry, scanned: scanned?.get(each.key) }, catalog) }
          : each;
      }),
    );
    return catalog;
  }

  /**
   * A view keeps its table from being replaced, and a cascade could reach anyone's. So only the views that this job
   * has built are dropped, and in a shared schema those of other pull requests, whose next runs build them again.
   */
  private async dropViewsOn(tables: string[], own: Traces, signal: AbortSignal): Promise<void> {
    if (tables.length === 0) return;
    const others = await otherPullRequests(this.job);
    const traces = new Map([...others.flatMap((other) => [...other.traces]), ...own]);
    const views = [...traces].flatMap(([key, { id, kind, consumed }]) => {
      const parts = builtRelationOfKey(key)?.parts;
      return parts && (kind === 'view' || kind === 'materialized view')
        ? { id, key, parts, kind, reads: Object.keys(consumed) }
        : [];
    });
    const readers = groupBy(views, ({ reads }) => reads);
    const bound = reachable(
      tables.flatMap((key) => readers.get(key) ?? []),
      ({ key }) => readers.get(key) ?? [],
    );
    if (bound.size === 0) return;
    for (const { id } of bound) this.dropped.add(id);
    const writer = this.job.writer(signal);
    const order = parentsFirst([...bound], ({ reads }) => reads).toReversed();
    await writer.drop(order.map(({ key, parts, kind }) => [{ key, parts, sql: writer.sqlOf(parts) }, kind]));
  }

  private async copy(wanted: Wanted[], traces: Traces, signal: AbortSignal): Promise<void> {
    for (const { node, decision } of wanted) this.tried.set(node.id, decision);
    const { entries, unreadable } = await this.job
      .warehouse()
      .catalog(wanted.flatMap(({ from, to }) => [from, to]));
    // Where production has a view, its own next build is a first build too, so nothing is copied.
    const tables = wanted.filter(({ from }) => entries.get(from.key)?.kind === 'table');
    await this.dropViewsOn(
      tables.flatMap(({ node, to }) => (node.traits.cascades && entries.has(to.key) ? to.key : [])),
      traces,
      signal,
    );
    const errors = await this.job.writer(signal).copy(
      tables.map(({ node, from, to }) => ({
        from,
        to,
        original: entries.get(from.key),
        replaces: entries.get(to.key)?.kind,
        isEmpty: node.type === 'seed' || buildsEmpty(this.job.setup),
      })),
    );
    if (signal.aborted) throw cancelled();
    const after = await this.noteStamps(tables.map(({ to }) => to));
    for (const each of wanted) {
      const { node, from, to } = each;
      const why = entries.has(from.key)
        ? errors[tables.indexOf(each)]
        : (unreadable.get(from.key)?.why ?? 'it does not exist, or this role cannot see it');
      if (why && node.type !== 'seed')
        this.warnings.push({
          code: 'not-copied',
          id: node.id,
          name: node.name,
          relation: from.sql,
          why,
          keepsOwnRows: (after?.entries ?? entries).has(to.key),
        });
    }
  }
}
