import { hashOf } from '../common/hash.js';
import { type Log, step } from '../common/log.js';
import type { ExternalDecision, ExternalFacts, Staged, StagedSource } from '../model/external-table.js';
import type { Relation } from '../model/facts.js';
import { unmeasuredKey } from '../model/keys.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Document } from '../state/document.js';
import type { ExternalTables } from '../warehouse/warehouse.js';
import { decideStaging, stagedAfter, tableIn } from './decide.js';

/** The parts of a job that comparing and staging external tables needs. */
export interface ExternalContext {
  /** With `sync` in a dry run, the plan shows what would follow once the stale tables are staged. */
  mode: 'check' | 'sync' | 'off';
  dryRun: boolean;
  log: Log;
  remembered: Document<Map<string, Staged>>;
  /** Undefined where the warehouse is read through dbt. */
  reader(): ExternalTables | undefined;
  /** Has dbt recreate the sources with these names. Resolves to its error, if there was one. */
  recreate(names: string[], signal: AbortSignal): Promise<string | undefined>;
}

/** An external table that the job's nodes read. */
export interface Table extends StagedSource {
  relation: Relation;
  /** The inputs that stand for it: sources may measure one table in several ways. */
  inputKeys: string[];
}

export interface Inspected extends Table {
  facts: ExternalFacts;
  staged?: Staged;
  decision: ExternalDecision;
}

const THROUGH_DBT: ExternalFacts = {
  doubt: {
    why: 'external tables are not compared when Snowflake is read through dbt',
    fix: 'Sign in with a key pair or a token and leave reader at auto, or set external-tables to off.',
  },
};

export function tablesOf(graph: BuildGraph): Table[] {
  const tables = new Map<string, Table>();
  for (const { key, relation, stagedSource } of graph.externals.values()) {
    if (stagedSource && relation?.parts && !tables.has(unmeasuredKey(key)))
      tables.set(unmeasuredKey(key), {
        ...stagedSource,
        relation: { ...relation, key: unmeasuredKey(key) },
        inputKeys: [],
      });
  }
  for (const key of graph.keys) tables.get(unmeasuredKey(key))?.inputKeys.push(key);
  return [...tables.values()].filter(({ inputKeys }) => inputKeys.length > 0);
}

export async function inspectTables(context: ExternalContext, tables: Table[]): Promise<Inspected[]> {
  if (tables.length === 0) return [];
  const remembered = await context.remembered.load();
  const compares = context.mode !== 'off';
  const requests = tables.map(({ relation, staging }) => ({
    relation,
    staging,
    compares,
    staged: remembered.get(relation.key),
  }));
  const found = await step(context.log, 'Reading external tables', async () =>
    context.reader()?.inspect(requests),
  );
  return tables.map((table) => {
    const facts = found?.get(table.relation.key) ?? THROUGH_DBT;
    const staged = remembered.get(table.relation.key);
    return { ...table, facts, staged, decision: decideStaging(table, facts, staged) };
  });
}

export async function rememberTables({ remembered }: ExternalContext, inspected: Inspected[]): Promise<void> {
  const seen = inspected.flatMap(({ relation, staging, facts, staged }): [string, Staged][] => {
    const table = tableIn(facts);
    const now = table && stagedAfter(staging, table, staged);
    return now && hashOf(now) !== hashOf(staged) ? [[relation.key, now]] : [];
  });
  if (seen.length === 0) return;
  await remembered.update((tables) =>
    seen.every(([key, staged]) => hashOf(staged) === hashOf(tables.get(key)))
      ? tables
      : new Map([...tables, ...seen]),
  );
}

export function isStale({ decision }: Inspected): boolean {
  return decision.action !== 'skip';
}
