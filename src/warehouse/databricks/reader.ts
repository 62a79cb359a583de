import { hashOf } from '../../common/hash.js';
import { asRecord, asText } from '../../common/records.js';
import type {
  Assumption,
  Catalog,
  Probe,
  Question,
  Reading,
  Relation,
  RelationName,
} from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { quoteName } from '../../parse/sql/names.js';
import { hashAnswer } from '../shared/answers.js';
import { tryEach } from '../shared/assumptions.js';
import { hashBatches } from '../shared/batches.js';
import { hashingBy } from '../shared/contents.js';
import { differOf } from '../shared/diff.js';
import { Api, troubleOf } from '../shared/http.js';
import { loadTimesBy } from '../shared/load-times.js';
import { type Metadata, versionsFromMetadata, type View } from '../shared/metadata.js';
import { memoizedByRelation, plainName } from '../shared/names.js';
import { rowsOf, settingOf } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { readFunctions } from './functions.js';
import { DATABRICKS_DIFF, DATABRICKS_TIMES, hasherOf } from './hasher.js';
import { type Commit, lastWriteOf, newestCommitsOf } from './history.js';
import { policiesOf } from './policies.js';
import { lackOfScope, signIn } from './sign-in.js';
import { Statements } from './statements.js';
import { HIVE, type Workspace } from './target.js';
import { definitionOf, entryOf, hasHistory, shapeOf, type TableInfo, Unity, whyUntracked } from './unity.js';

/** Databricks publishes no rate for these APIs. It answers 429 when there is too much, and that is retried. */
const LISTING_LIMITS = { perSecond: 30, atOnce: 20 };
const STATEMENT_LIMITS = { perSecond: 80, atOnce: 20 };
/** Past this many tables, a statement for each history would take too long, so they are read in batches. */
const MOST_HISTORIES = 500;
const HISTORIES_PER_BATCH = 25;

/** The metadata at one moment: each thing is asked for once, when first needed. */
interface Lookups {
  unity: Unity;
  lastWrite: (name: RelationName) => Promise<string>;
  /** By name: the newest commits, where a batch has given them. */
  newest: Map<string, Commit[]>;
}

const isInHive = ({ parts }: Relation): boolean => parts?.database === HIVE;

export function databricksReader(
  workspace: Workspace,
  context: ReaderContext,
  viaDbt: Warehouse,
  computeUsed: Map<string, string>,
): Warehouse {
  const service = {
    origin: workspace.origin,
    headers: signIn(workspace, context),
    fatalOf: lackOfScope(context),
  };
  const listings = new Api({ ...service, ...LISTING_LIMITS }, context);
  const policies = new Api({ ...service, ...STATEMENT_LIMITS }, context);
  const statements = new Statements(
    new Api({ ...service, ...STATEMENT_LIMITS }, context),
    workspace,
    context.timeoutMs,
  );
  const hasher = hasherOf(statements);
  const settings = asRecord(context.target.session_properties);
  let timeZone: string | undefined;

  function newLookups(): Lookups {
    const newest = new Map<string, Commit[]>();
    const lastWrite = memoizedByRelation((name) =>
      lastWriteOf(statements, name, newest.get(plainName(name))),
    );
    return { unity: new Unity(listings, policies), lastWrite, newest };
  }
  // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
  let lookups = newLookups();

  async function readTimeZone(): Promise<string> {
    const [, set] =
      Object.entries(settings).find(([key]) => /^(spark\.sql\.session\.)?timezone$/i.test(key)) ?? [];
    return zoneOf(asText(set) ?? rowsOf(await statements.run('select current_timezone()'), context)[0]?.[0]);
  }

  /** A batch that fails gives nothing. If the first few all do, Databricks does not take the statement. */
  async function readInBatches(names: RelationName[], newest: Lookups['newest']): Promise<void> {
    const read = async (at: number): Promise<void> => {
      const batch = names.slice(at * HISTORIES_PER_BATCH, (at + 1) * HISTORIES_PER_BATCH);
      const found = await newestCommitsOf(statements, batch).catch((error: unknown) => void troubleOf(error));
      batch.forEach((name, index) => found?.[index] && newest.set(plainName(name), found[index]));
    };
    const batches = [...Array(Math.ceil(names.length / HISTORIES_PER_BATCH)).keys()];
    await Promise.all(batches.slice(0, 10).map(read));
    if (newest.size > 0) await Promise.all(batches.slice(10).map(read));
  }

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const { unity, lastWrite, newest } = (lookups = newLookups());
    const { entries, unreadable } = await viaDbt.catalog(relations.filter(isInHive));
    const withHistory: [string, RelationName][] = [];
    const refuse = (key: string, error: unknown): void => {
      entries.delete(key);
      unreadable.set(key, { why: troubleOf(error), fix: 'grant USE CATALOG, USE SCHEMA and SELECT on it' });
    };
    async function find({ key, parts, isFunction }: Relation): Promise<void> {
      const info = parts && isFunction ? await unity.function(parts) : undefined;
      const table = parts && !isFunction ? await unity.table(parts) : undefined;
      if (info) entries.set(key, { kind: 'function', stamp: definitionOf(info) });
      if (table) entries.set(key, entryOf(table));
      if (parts && table && hasHistory(table)) withHistory.push([key, parts]);
    }
    const listed = relations.filter((relation) => !isInHive(relation));
    [timeZone] = await Promise.all([
      timeZone ?? readTimeZone(),
      ...listed.map((relation) => find(relation).catch((error: unknown) => refuse(relation.key, error))),
    ]);
    const isMany = withHistory.length > MOST_HISTORIES;
    if (isMany)
      await readInBatches(
        withHistory.map(([, name]) => name),
        newest,
      );
    await Promise.all(
      withHistory
        .filter(([, name]) => !isMany || newest.has(plainName(name)))
        .map(([key, name]) =>
          lastWrite(name).then(
            (commit) => Object.assign(entries.get(key) ?? {}, { commit }),
            (error: unknown) => refuse(key, error),
          ),
        ),
    );
    return { reader: 'databricks', entries, unreadable, timeZone, session: hashOf(timeZone, settings) };
  }

  async function describe(name: RelationName): Promise<Metadata | undefined> {
    if (name.database === HIVE) return { shape: '', untracked: 'is not in Unity Catalog' };
    const { unity, lastWrite } = lookups;
    const table = await unity.table(name);
    if (!table) return undefined;
    const untracked = whyUntracked(table);
    // The catalogue's columns lag behind those of a table that another engine writes.
    const sql = quoteName('databricks', name.database, name.schema, name.name);
    const read =
      table.table_type === 'EXTERNAL' ? await statements.run(`select * from ${sql} limit 0`) : undefined;
    if (read && 'error' in read) throw new Error(read.error);
    const shape = hashOf(shapeOf(table), read?.columns);
    if (untracked) return { shape, untracked };
    const guarded = { shape, policies: () => policiesOf(unity, name, table) };
    if (table.table_type === 'VIEW') return { ...guarded, view: viewOf(unity, name, table) };
    const applied = [table.row_filter, table.columns?.map(({ mask }) => mask)];
    return { ...guarded, token: async () => hashOf(table.table_id, applied, await lastWrite(name)) };
  }

  async function isFiles({ parts }: Relation): Promise<boolean> {
    const table = parts && (await lookups.unity.table(parts));
    return table?.table_type === 'EXTERNAL' && !hasHistory(table);
  }

  /** The API has no session, so a name without a schema might mean another table here than in dbt. */
  async function answerTo(question: Question): Promise<string | undefined> {
    if (analyzeSql(question.sql, 'databricks').relations.some(({ parts }) => parts.length < 2))
      return undefined;
    const answer = await statements.run(question.sql);
    return 'rows' in answer ? hashAnswer(question, [answer.columns, ...answer.rows]) : undefined;
  }

  async function assumptions(relations: Relation[]): Promise<Assumption[]> {
    const { unity, lastWrite } = newLookups();
    const found = await Promise.all(
      relations.map(async ({ parts }) => {
        const table = parts && parts.database !== HIVE && (await unity.table(parts).catch(() => undefined));
        return table && hasHistory(table) ? parts : [];
      }),
    );
    const [name] = found.flat();
    return tryEach({
      'One statement can read several histories': async () => {
        if (!name) return undefined;
        const [, second] = await newestCommitsOf(statements, [name, name]);
        return (await lastWriteOf(statements, name, second)) === (await lastWrite(name));
      },
      "The role can list a table's attribute-based policies": async () =>
        name && (await unity.hasPolicyByAttributes(name)) !== undefined,
    });
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const source = {
      dialect: 'databricks',
      describe,
      run: (sql: string) => statements.run(sql),
      hasher: hasherOf(statements, isFiles),
      computeUsed,
    };
    const inHive = probes.filter(({ relation }) => isInHive(relation));
    const readings = await versionsFromMetadata(
      source,
      probes.filter(({ relation }) => !isInHive(relation)),
    );
    return new Map([...readings, ...(inHive.length > 0 ? await viaDbt.versions(inHive, listed) : [])]);
  }

  const schemas = [...new Set([settingOf(context, 'schema')?.toLowerCase() ?? 'default', 'default'])];
  return {
    catalog,
    versions,
    assumptions,
    answers: (questions) => Promise.all(questions.map(answerTo)),
    idleMinutes: async () => (await statements.warehouse()).auto_stop_mins,
    functions: (names) => readFunctions(new Unity(listings), names, { database: workspace.catalog, schemas }),
    ...hashingBy(hasher),
    hashBatches: (requests) => hashBatches(hasher, DATABRICKS_TIMES, requests),
    loadTimes: loadTimesBy({
      run: (queries) => hasher.run(queries),
      quoteDatabase: (name) => quoteName('databricks', name),
    }),
    ...differOf(hasher, DATABRICKS_DIFF),
    close: () => Promise.resolve(),
  };
}

/** A short name means what it meant in the session that made the view, and the view's properties say what that was. */
function viewOf(
  unity: Unity,
  view: RelationName,
  { view_definition: sql = '', properties = {} }: TableInfo,
): View {
  const [ownCatalog, ownSchema] = [0, 1].map((at) =>
    properties[`view.catalogAndNamespace.part.${at}`]?.toLowerCase(),
  );
  return {
    sql,
    complete(parts) {
      const [name, schema = ownSchema, database = ownCatalog] = parts.toReversed();
      return name && schema && database ? { database, schema, name } : undefined;
    },
    async ownFunction(calls) {
      if (calls.length === 0) return undefined;
      const own = await unity.functionsOfView(view);
      // If the view's dependencies are not recorded, any call may be to a user's function.
      return own ? own[0] : calls[0]?.join('.');
    },
  };
}
