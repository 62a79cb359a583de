import { hashOf } from '../../common/hash.js';
import { asRecord } from '../../common/records.js';
import type { Catalog, CatalogEntry, Probe, Reading, Relation, Scan } from '../../model/facts.js';
import { answersThrough } from '../shared/answers.js';
import { hashBatches, SQL_TIMES } from '../shared/batches.js';
import { hashContents, hashingBy } from '../shared/contents.js';
import { differOf } from '../shared/diff.js';
import { loadTimesBy } from '../shared/load-times.js';
import { hasherOf, type ScanAdvice, type ScanDialect, scanVersions } from '../shared/scans.js';
import { type Answer, firstRowOf, literal, type Row, rowsOf } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Target, Warehouse } from '../warehouse.js';
import { DUCKDB_DIFF } from './diff.js';
import { type DuckdbObject, Listing, listingQueries } from './listing.js';
import { duckdbFunctions } from './macros.js';
import type { DuckdbRunner } from './python-runner.js';
import {
  entriesOfFiles,
  hashOfFiles,
  planTableStamp,
  planViewStamp,
  rowAlias,
  type StampPlan,
} from './stamps.js';
import { findSessionBound, SKIPS_BAD_ROWS } from './visibility.js';

export const TIME_ZONE_QUERY = "select current_setting('TimeZone') as name";

/** The settings that change how values are compared, sorted or computed. */
export const RESULT_SETTINGS = [
  'timezone',
  'calendar',
  'default_collation',
  'default_null_order',
  'default_order',
  'integer_division',
  'ieee_floating_point_ops',
  'old_implicit_casting',
  'preserve_identifier_case',
  'binary_as_string',
  'file_search_path',
];

/** Machines spell UTC in several ways. */
const SESSION_QUERY = `select name, regexp_replace(value, '^(Etc/)?(UTC|GMT)$', 'UTC') from duckdb_settings()
  where lower(name) in (${RESULT_SETTINGS.map(literal).join(', ')}) order by 1`;

const RESOURCES_AND_ACCESS =
  /memory|thread|temp_dir|cache|checkpoint|progress|log|profil|extension|home_dir|secret|token|key|password|user_agent|^(?:s3|azure|http|motherduck|pg|ca)_/;

/** Any other setting of the profile counts as it is given there. */
function hashSession(listed: Row[], { settings, external_root: root }: Target): string {
  const names = new Set(listed.map(([name]) => name?.toLowerCase()));
  const unlisted = Object.entries(asRecord(settings))
    .map(([name, value]) => [name.toLowerCase(), String(value)] as const)
    .filter(([name]) => !RESOURCES_AND_ACCESS.test(name) && !names.has(name));
  return hashOf([...listed, ...unlisted.sort()], root);
}

const describe = ({ sql }: Relation): string =>
  `select column_name, column_type from (describe select * from ${sql})`;

/** A column's type does not show its collation, so any definition that names one counts for every column. */
const COLLATIONS = `select coalesce(md5(string_agg(sql, ';' order by sql)), '')
  from (select sql from duckdb_tables() union all select sql from duckdb_views() where not internal) where sql ilike '%collate%'`;

const DIALECT: ScanDialect = {
  settings: "set session TimeZone = 'UTC'; ",
  // The text form tells apart values whose hashes DuckDB combines alike; the plain hash tells NULL from 'NULL'.
  contents(from) {
    const row = rowAlias(from);
    return `select count(*)::text, sum(hash(${row}::text, hash(${row})))::text from (select * from ${from}) as ${row}`;
  },
  columns: describe,
  typedColumns: (relation) =>
    `select column_name, column_type || (${COLLATIONS}) from (${describe(relation)})`,
  readerSettings: '',
  hashOfColumns: (list) => `hash(row(${list})::text, hash(${list}))`,
};

/** For a read that `SKIPS_BAD_ROWS`, whose rows under `select *` are not all that a model may get. */
function hashOfFilesIn(read: string): string | undefined {
  const files = SKIPS_BAD_ROWS.test(read)
    ? /^\s*\w+\s*\(\s*('(?:[^']|'')*'|\[[^\]]*\])/.exec(read)?.[1]
    : undefined;
  return files && hashOfFiles(files);
}

interface PlannedStamp {
  key: string;
  entry: CatalogEntry;
  plan: StampPlan;
}

function planStamp(relation: Relation, object: DuckdbObject): StampPlan | undefined {
  const definition = object.definition ?? '';
  if (object.kind === 'table') return planTableStamp(relation, definition, object.isStored);
  return object.kind === 'view' ? planViewStamp(relation, definition) : undefined;
}

export function duckdbReader(runner: DuckdbRunner, context: ReaderContext): Warehouse {
  // `versions` needs more than a Catalog holds, so the listing behind the latest one is kept.
  let listing = new Listing([], context);
  const scans: Scan[] = [];

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const [zone, session, ...listed] = await runner.run([
      TIME_ZONE_QUERY,
      SESSION_QUERY,
      ...listingQueries(relations),
    ]);
    listing = new Listing(listed, context);
    const entries = new Map<string, CatalogEntry>();
    const planned: PlannedStamp[] = [];
    for (const relation of relations) {
      const object = listing.find(relation);
      if (!object || relation.lastsIn) continue;
      const entry: CatalogEntry = {
        kind: object.kind,
        stamp: hashOf(object.definition),
        applied: listing.appliedTo(relation),
      };
      entries.set(relation.key, entry);
      const plan = planStamp(relation, object);
      if (plan) planned.push({ key: relation.key, entry, plan });
    }
    await readStamps(planned);
    for (const [key, entry] of await entriesOfFiles(runner, relations)) entries.set(key, entry);
    return {
      reader: 'duckdb',
      entries,
      unreadable: new Map(),
      timeZone: zoneOf(firstRowOf(zone)?.[0]),
      session: hashSession(rowsOf(session, context), context.target),
    };
  }

  /** Runs the query of each plan, and puts the stamp that it gives into its entry. */
  async function readStamps(planned: PlannedStamp[]): Promise<void> {
    const answers = await runRemembering(
      planned.map(({ plan }) => DIALECT.settings + plan.query),
      (_, at) => planned[at]?.plan.readsStored === true,
    );
    planned.forEach(({ key, entry, plan }, at) => {
      entry.stamp = plan.finish(answers[at]);
      if (plan.scans) scans.push({ key, of: 'stamp', seconds: answers[at]?.seconds });
    });
  }

  async function versions(probes: Probe[], latest: Catalog): Promise<Map<string, Reading>> {
    const unsure = await findSessionBound(listing, probes, (names) =>
      duckdbFunctions(runner, context, names),
    );
    const advice: ScanAdvice = {
      whyUnsure: ({ key }) => unsure.get(key),
      otherSignal: ({ relation }) => hashOfFilesIn(relation.sql),
      onScan: ({ relation }, seconds) => scans.push({ key: relation.key, of: 'version', seconds }),
    };
    const ofStored = new Set(
      probes.flatMap(({ relation }) => {
        const object = listing.find(relation);
        return object && planStamp(relation, object)?.readsStored
          ? DIALECT.settings + DIALECT.contents(relation.sql)
          : [];
      }),
    );
    return scanVersions(
      { run: (queries) => runRemembering(queries, (query) => ofStored.has(query)) },
      DIALECT,
      advice,
      probes,
      latest,
    );
  }

  /** A query that `isOfStored` is not run again for as long as the database's file stays the same. */
  async function runRemembering(
    queries: string[],
    isOfStored: (query: string, at: number) => boolean,
  ): Promise<Answer[]> {
    if (!runner.runOnStored) return runner.run(queries);
    const stored = await runner.runOnStored(queries.filter(isOfStored));
    const others = await runner.run(queries.filter((query, at) => !isOfStored(query, at)));
    return queries.flatMap((query, at) => (isOfStored(query, at) ? stored : others).splice(0, 1));
  }

  return {
    answers: answersThrough(runner),
    catalog,
    versions,
    scans,
    functions: (names) => duckdbFunctions(runner, context, names),
    ...hashingBy(hasherOf(runner, DIALECT)),
    contents: (requests) =>
      hashContents(
        hasherOf(runner, DIALECT),
        requests.filter(({ relation }) => !SKIPS_BAD_ROWS.test(relation.sql)),
      ),
    hashBatches: (requests) => hashBatches(hasherOf(runner, DIALECT), SQL_TIMES, requests),
    loadTimes: loadTimesBy({ run: (queries) => runner.run(queries), asText: (time) => `${time}::text` }),
    ...differOf(hasherOf(runner, { ...DIALECT, typedColumns: describe }), DUCKDB_DIFF),
    startsDbt: !runner.runWithHeader,
    close: () => runner.close(),
  };
}
