import { cancelled, StatewiseError } from '../common/errors.js';
import { step } from '../common/log.js';
import type { ExternalDecision, FileChange } from '../model/external-table.js';
import type { Warning } from '../model/warning.js';
import { wordFileChanges, wordStagingReason } from '../report/words/external-tables.js';
import { listOf } from '../report/words/phrases.js';
import { wordWarning } from '../report/words/warnings.js';
import type { ExternalTables } from '../warehouse/warehouse.js';
import { tableIn } from './decide.js';
import {
  type ExternalContext,
  type Inspected,
  inspectTables,
  isStale,
  rememberTables,
  type Table,
} from './inspect.js';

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

/** `external-tables: sync`: stages the stale tables, and verifies the result. */
export class Sync {
  private readonly synced: Synced = { done: new Map(), warnings: [] };

  constructor(
    private readonly context: ExternalContext,
    private readonly reader: ExternalTables,
    private readonly signal: AbortSignal,
  ) {}

  async run(tables: Table[]): Promise<Synced> {
    // Another job may have staged them while this one waited.
    const stale = (await inspectTables(this.context, tables)).filter(isStale);
    for (const { id, name, decision } of stale) {
      this.context.log.info(`${name}: ${decision.action}, because ${wordStagingReason(decision.reason)}.`);
      this.synced.done.set(id, { ...decision, status: 'done' });
    }
    const stillStale = await this.refresh(stale.filter(({ decision }) => decision.action === 'refresh'));
    for (const { id, decision } of stillStale) {
      const reason = { ...decision.reason, afterRefresh: true };
      this.synced.done.set(id, { ...decision, action: 'recreate', reason, status: 'done' });
    }
    const recreated = await this.recreate([
      ...stale.filter(({ decision }) => decision.action === 'recreate'),
      ...stillStale,
    ]);
    // With `refresh_on_create: false`, and for Delta, a new table is empty.
    const [stuck] = await this.refresh(recreated.filter((table) => isStale(table) || table.staging.isDelta));
    if (stuck) {
      throw failed(
        [stuck],
        `even after it was recreated and refreshed, its files differ from the stage's (${wordFileChanges(changesOf(stuck))}).`,
        "See why Snowflake skips them in EXTERNAL_TABLE_FILE_REGISTRATION_HISTORY, and check the source's `location` and `pattern`.",
      );
    }
    return this.synced;
  }

  /** Returns the tables whose difference from the stage the refresh did not remove. */
  private async refresh(tables: Inspected[]): Promise<Inspected[]> {
    for (const table of tables) {
      if (this.signal.aborted) throw cancelled();
      const error = await step(this.context.log, `Refreshing ${table.name}`, () =>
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
    if (tables.some(({ staging }) => staging.macro === 'absent'))
      throw failed(
        tables,
        'that takes recreation, and the project has no stage_external_sources macro.',
        'Install dbt-external-tables.',
      );
    const existing = tables.filter(({ facts }) => tableIn(facts));
    for (const table of existing) {
      const why = await this.reader.whyNotRecreate(table.relation);
      if (why)
        throw failed(
          [table],
          `that takes recreation, and ${why}.`,
          'Recreate it yourself with "dbt run-operation stage_external_sources", and apply its policies again before its grants.',
        );
    }
    const restorers = await Promise.all(existing.map(({ relation }) => this.reader.keepGrants(relation)));
    const error = await step(this.context.log, `Recreating ${namesOf(tables)}`, () =>
      this.context.recreate(
        tables.map(({ name }) => name),
        this.signal,
      ),
    );
    // Grants are restored after an error too, since the macro may have replaced some tables before it failed.
    for (const [index, { id, name }] of existing.entries()) {
      const lost = (await restorers[index]?.()) ?? [];
      if (lost.length === 0) continue;
      const warning: Warning = { code: 'external-grants-lost', id, name, grants: lost };
      this.context.log.info(wordWarning(warning));
      this.synced.warnings.push(warning);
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
    const after = await inspectTables(this.context, tables);
    await rememberTables(this.context, after);
    for (const table of after) {
      const changes = tableIn(table.facts)?.changes;
      if (!changes || !(Array.isArray(changes) || table.staging.isDelta))
        throw failed(
          [table],
          `after staging, ${wordStagingReason(table.decision.reason)}.`,
          'Check that the role can read the table and list its stage.',
        );
    }
    return after;
  }
}
