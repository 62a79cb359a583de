import { hashOf } from '../../common/hash.js';
import { asRecord, asText } from '../../common/records.js';
import type { Catalog, Probe, Reading, Relation, RelationName } from '../../model/facts.js';
import { countRows, nameColumns, hashContents, hashTables } from '../shared/contents.js';
import { Api, troubleOf } from '../shared/http.js';
import { type Metadata, versionsFromMetadata, type View } from '../shared/metadata.js';
import { memoizedByRelation } from '../shared/names.js';
import { rowsOf, settingOf } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { readFunctions } from './functions.js';
import { differOf } from '../shared/diff.js';
import { DATABRICKS_DIFF, hasherOf } from './hasher.js';
import { lastWriteOf } from './history.js';
import { signIn } from './sign-in.js';
import { Statements } from './statements.js';
import { HIVE, type Workspace } from './target.js';
import { definitionOf, entryOf, hasHistory, shapeOf, type TableInfo, Unity, whyUntracked } from './unity.js';

/** Databricks publishes no rate for these APIs. It answers 429 when there is too much, and that is retried. */
const LISTING_LIMITS = { perSecond: 30, atOnce: 20 };
const STATEMENT_LIMITS = { perSecond: 80, atOnce: 20 };
/** Each history takes a statement, so past this many tables only those of the sources are read. */
const MOST_HISTORIES = 500;

/** The metadata at one moment: each thing is asked for once, when first needed. */
interface Lookups {
  unity: Unity;
  lastWrite: (name: RelationName) => Promise<string>;
}

const isInHive = ({ parts }: Relation): boolean => parts?.database === HIVE;

export function databricksReader(
  workspace: Workspace,
  context: ReaderContext,
  viaDbt: Warehouse,
  computeUsed: Map<string, string>,
): Warehouse {
  const service = { origin: workspace.origin, headers: signIn(workspace, context) };
  const listings = new Api({ ...service, ...LISTING_LIMITS }, context);
  const statements = new Statements(
    new Api({ ...service, ...STATEMENT_LIMITS }, context),
    workspace,
    context.timeoutMs,
  );
  const hasher = hasherOf(statements);
  const settings = asRecord(context.target.session_properties);
  let timeZone: string | undefined;

  const newLookups = (): Lookups => ({
    unity: new Unity(listings),
    lastWrite: memoizedByRelation((name) => lastWriteOf(statements, name)),
  });
  // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
  let lookups = newLookups();

  async function readTimeZone(): Promise<string> {
    const [, set] =
      Object.entries(settings).find(([key]) => /^(spark\.sql\.session\.)?timezone$/i.test(key)) ?? [];
    return zoneOf(asText(set) ?? rowsOf(await statements.run('select current_timezone()'), context)[0]?.[0]);
  }

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const { unity, lastWrite } = (lookups = newLookups());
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
    await Promise.all(
      (withHistory.length > MOST_HISTORIES ? [] : withHistory).map(([key, name]) =>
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
    const [shape, untracked] = [shapeOf(table), whyUntracked(table)];
    if (untracked) return { shape, untracked };
    if (table.table_type === 'VIEW') return { shape, view: viewOf(unity, name, table) };
    return { shape, token: async () => hashOf(table.table_id, await lastWrite(name)) };
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const source = {
      dialect: 'databricks',
      describe,
      run: (sql: string) => statements.run(sql),
      hasher,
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
    functions: (names) => readFunctions(new Unity(listings), names, { database: workspace.catalog, schemas }),
    rowCounts: (tables) => countRows(hasher, tables),
    columnNames: (tables) => nameColumns(hasher, tables),
    checksums: (tables) => hashTables(hasher, tables),
    contents: (requests) => hashContents(hasher, requests),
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
