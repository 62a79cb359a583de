/** `external-tables: sync`: stages the stale tables, and verifies the result. */
import { randomUUID } from 'node:crypto';
import { StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import { recreateSources } from './from-manifest.js';
import { cancelled } from '../dbt/cli/process.js';
import { describeChanges, type FileChange, tableIn } from './decide.js';
import type { ExternalDecision, Plan, Warning } from '../model/plan.js';
import { listOf } from '../report/words.js';
import { obstacles, withClaim, withoutClaim } from '../state/claims/claims.js';
import { Lease } from '../state/claims/lease.js';
import { waitForTurn } from '../state/claims/queue.js';
import type { ExternalTables } from '../warehouse/warehouse.js';
import { inspect, type Inspected, isStale, remember, type Table } from './inspect.js';
import type { Job } from '../job/job.js';

export interface Synced {
  /** By id: what was done. */
  done: Map<string, ExternalDecision>;
  warnings: Warning[];
}

const namesOf = (tables: Table[]): string => listOf(tables.map(({ name }) => name));

function failed(tables: Table[], cause: string, fix: string): StatewiseError {
  return new StatewiseError(
    'external-sync-failed',
    `${namesOf(tables)} could not be brought up to date: ${cause}`,
    fix,
  );
}

export async function sync(job: Job, stale: Table[]): Promise<Synced> {
  const synced: Synced = { done: new Map(), warnings: [] };
  const reader = job.warehouse().externalTables;
  if (reader) await whileClaiming(job, stale, (signal) => new Sync(job, reader, signal, synced).run(stale));
  return synced;
}

export function withSynced(plan: Plan, synced: Synced | undefined): Plan {
  if (!synced) return plan;
  return {
    ...plan,
    externalTables: plan.externalTables?.map(
      (each) => (each.action === 'skip' && synced.done.get(each.id)) || each,
    ),
    warnings: [...plan.warnings, ...synced.warnings],
  };
}

/** Keeps other jobs from staging the tables, or building from them, meanwhile. */
async function whileClaiming(
  job: Job,
  tables: Table[],
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { host, options } = job;
  const { shared, claimTtlMs: ttlMs } = await job.state();
  const claimant = { run: randomUUID(), owner: host.owner, url: host.url, ttlMs };
  const footprint = {
    writes: [...new Set(tables.flatMap((table) => [table.relation.key, ...table.inputKeys]))],
    reads: [],
  };
  const deadline = performance.now() + options.waitTimeoutMs;
  for (;;) {
    const { claims } = await shared.update((state) =>
      obstacles(state, claimant.run, footprint).length === 0
        ? withClaim(state, claimant, footprint, false)
        : state,
    );
    if (claims.some(({ run }) => run === claimant.run)) break;
    const { blocking } = await step(host.log, `Waiting for other jobs that use ${namesOf(tables)}`, () =>
      waitForTurn(shared, {
        claimant,
        footprint,
        deadline,
        signal: host.signal,
        onWaiting() {},
        onExpired() {},
      }),
    );
    if (host.signal.aborted) throw cancelled();
    const holder = blocking[0]?.claim;
    if (holder) {
      throw new StatewiseError(
        'wait-timeout',
        `Gave up waiting to stage ${namesOf(tables)}, which ${holder.owner} is using.`,
        `Raise wait-timeout. If that job is gone for good, run "statewise state unlock ${holder.run.slice(0, 8)}".`,
      );
    }
  }
  const lease = new Lease(shared, claimant);
  try {
    await work(AbortSignal.any([host.signal, lease.lost]));
  } finally {
    await lease.stop();
    await shared.update((state) => withoutClaim(state, claimant.run));
  }
}

function changesOf({ facts }: Inspected): FileChange[] {
  const changes = tableIn(facts)?.changes;
  return Array.isArray(changes) ? changes : [];
}

/** The differences that a refresh has left. A file that arrived or changed meanwhile is not its fault. */
function leftOver(before: Inspected, after: Inspected): FileChange[] {
  const identify = ({ name, version }: FileChange): string => `${name}\0${version}`;
  const known = new Set(changesOf(before).map(identify));
  return changesOf(after).filter((change) => known.has(identify(change)));
}

class Sync {
  constructor(
    private readonly job: Job,
    private readonly reader: ExternalTables,
    private readonly signal: AbortSignal,
    private readonly synced: Synced,
  ) {}

  async run(tables: Table[]): Promise<void> {
    // Another job may have staged them while this one waited.
    const stale = (await inspect(this.job, tables)).filter(isStale);
    for (const { id, name, decision } of stale) {
      this.job.host.log.info(`${name}: ${decision.action}, because ${decision.reason}.`);
      this.synced.done.set(id, { ...decision, status: 'done' });
    }
    const unmoved = await this.refresh(stale.filter(({ decision }) => decision.action === 'refresh'));
    for (const { id, decision } of unmoved) {
      const reason = `a refresh was not enough: ${decision.reason}`;
      this.synced.done.set(id, { ...decision, action: 'recreate', reason, status: 'done' });
    }
    const recreated = await this.recreate([
      ...stale.filter(({ decision }) => decision.action === 'recreate'),
      ...unmoved,
    ]);
    // With `refresh_on_create: false`, and for Delta, a new table is empty.
    const [stuck] = await this.refresh(recreated.filter((table) => isStale(table) || table.staging.isDelta));
    if (stuck) {
      throw failed(
        [stuck],
        `even after it was recreated and refreshed, its files differ from the stage's (${describeChanges(changesOf(stuck))}).`,
        "See why Snowflake skips them in EXTERNAL_TABLE_FILE_REGISTRATION_HISTORY, and check the source's `location` and `pattern`.",
      );
    }
  }

  /** Returns those that it did not help. */
  private async refresh(tables: Inspected[]): Promise<Inspected[]> {
    for (const table of tables) {
      if (this.signal.aborted) throw cancelled();
      const error = await step(this.job.host.log, `Refreshing ${table.name}`, () =>
        this.reader.refresh(table.relation),
      );
      if (error)
        throw failed(
          [table],
          error,
          'The role must own the table, and have USAGE on its stage and file format. If the refresh is only slow, raise read-timeout.',
        );
    }
    const after = await this.verify(tables);
    return after.filter((table, index) => leftOver(tables[index] ?? table, table).length > 0);
  }

  private async recreate(tables: Inspected[]): Promise<Inspected[]> {
    if (tables.length === 0) return [];
    const { job } = this;
    if (tables.some(({ staging }) => staging.macro === 'absent'))
      throw failed(
        tables,
        'that takes recreation, and the project has no stage_external_sources macro.',
        'Install dbt-external-tables.',
      );
    const existing = tables.filter(({ facts }) => tableIn(facts));
    const restorers = await Promise.all(existing.map(({ relation }) => this.reader.keepGrants(relation)));
    await job.lendIdToken();
    const error = await step(job.host.log, `Recreating ${namesOf(tables)}`, () =>
      recreateSources(
        job.setup,
        tables.map(({ name }) => name),
        this.signal,
      ),
    );
    // After an error too: the macro may have replaced some of them.
    for (const [index, { id, name }] of existing.entries()) {
      const lost = (await restorers[index]?.()) ?? [];
      if (lost.length === 0) continue;
      const message = `Recreating ${name} drops grants that could not be given again (${lost.join('; ')}). Grant them again`;
      job.host.log.info(message);
      this.synced.warnings.push({ code: 'external-grants-lost', id, message });
    }
    if (this.signal.aborted) throw cancelled();
    const fix = 'Check that "dbt run-operation stage_external_sources" works with this target.';
    if (error) throw failed(tables, error, fix);
    const after = await this.verify(tables);
    const kept = after.filter(
      ({ facts }, index) => tableIn(facts)?.created === tableIn(tables[index]?.facts)?.created,
    );
    if (kept.length > 0) throw failed(kept, 'stage_external_sources succeeded, but replaced nothing.', fix);
    return after;
  }

  private async verify(tables: Table[]): Promise<Inspected[]> {
    const after = await inspect(this.job, tables);
    await remember(this.job, after);
    for (const table of after) {
      const changes = tableIn(table.facts)?.changes;
      if (!changes || !(Array.isArray(changes) || table.staging.isDelta))
        throw failed(
          [table],
          `after staging, ${table.decision.reason}.`,
          'Check that the role can read the table and list its stage.',
        );
    }
    return after;
  }
}
