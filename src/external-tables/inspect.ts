import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import {
  decideStaging,
  type ExternalFacts,
  type ExternalSource,
  readingOfFiles,
  type Staged,
  stagedAfter,
  stagingWarnings,
  tableIn,
} from './decide.js';
import type { Facts, Relation } from '../model/facts.js';
import type { Lineage } from '../planner/build-graph.js';
import type { ExternalDecision, Warning } from '../model/plan.js';
import { StagedTables } from './remembered.js';
import type { Job } from '../job/job.js';

/** An external table that the job's nodes read. */
export interface Table extends ExternalSource {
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

/** A pull request that defers reads production's sources, and must not stage them from its own YAML. */
export function syncs({ options }: Job): boolean {
  return options.externalTables === 'sync' && options.deferTo === undefined;
}

export function tablesOf(lineage: Lineage): Table[] {
  const tableKey = (key: string): string => key.replace(/#[\w-]{16}$/, '');
  const tables = new Map<string, Table>();
  for (const { key, relation, externalSource } of lineage.externals.values()) {
    if (externalSource && relation?.parts && !tables.has(tableKey(key)))
      tables.set(tableKey(key), {
        ...externalSource,
        relation: { ...relation, key: tableKey(key) },
        inputKeys: [],
      });
  }
  for (const key of lineage.keys) tables.get(tableKey(key))?.inputKeys.push(key);
  return [...tables.values()].filter(({ inputKeys }) => inputKeys.length > 0);
}

async function stagedTables(job: Job): Promise<StagedTables> {
  return new StagedTables((await job.state()).store, job.environment);
}

export async function inspect(job: Job, tables: Table[]): Promise<Inspected[]> {
  if (tables.length === 0) return [];
  const remembered = await (await stagedTables(job)).load();
  const compares = job.options.externalTables !== 'off';
  const requests = tables.map(({ relation, staging }) => ({
    relation,
    staging,
    compares,
    staged: remembered.get(relation.key),
  }));
  const found = await step(job.host.log, 'Reading external tables', async () =>
    job.warehouse().externalTables?.inspect(requests),
  );
  return tables.map((table) => {
    const facts = found?.get(table.relation.key) ?? THROUGH_DBT;
    const staged = remembered.get(table.relation.key);
    return { ...table, facts, staged, decision: decideStaging(table, facts, staged) };
  });
}

export async function remember(job: Job, inspected: Inspected[]): Promise<void> {
  const seen = inspected.flatMap(({ relation, staging, facts, staged }): [string, Staged][] => {
    const table = tableIn(facts);
    const now = table && stagedAfter(staging, table, staged);
    return now && hashOf(now) !== hashOf(staged) ? [[relation.key, now]] : [];
  });
  if (seen.length > 0) await (await stagedTables(job)).save(new Map(seen));
}

export function isStale({ decision }: Inspected): boolean {
  return decision.action !== 'skip';
}

function isPending(job: Job, table: Inspected): boolean {
  return syncs(job) && job.options.dryRun && isStale(table);
}

/** Versions each table by its registered files. A dry run shows what follows once `sync` has changed them. */
export function withRegisteredFiles(job: Job, lineage: Lineage, facts: Facts, inspected: Inspected[]): Facts {
  if (inspected.length === 0) return facts;
  const readings = new Map(facts.readings);
  for (const each of inspected) {
    for (const key of each.inputKeys) {
      const ofQuery = lineage.externals.get(key)?.query ? readings.get(key) : undefined;
      const reading = readingOfFiles(each.facts, ofQuery);
      if (reading) readings.set(key, isPending(job, each) ? { ...reading, data: 'after staging' } : reading);
    }
  }
  return { ...facts, readings };
}

export function reportOn(
  job: Job,
  inspected: Inspected[],
): { decisions?: ExternalDecision[]; warnings: Warning[] } {
  if (job.options.externalTables === 'off' || inspected.length === 0) return { warnings: [] };
  return {
    decisions: inspected.map((each) =>
      isPending(job, each) ? { ...each.decision, status: 'pending' } : each.decision,
    ),
    warnings: inspected.flatMap((each) => stagingWarnings(each, each.facts, each.staged, syncs(job))),
  };
}
