import { randomUUID } from 'node:crypto';
import { hashOf } from '../../common/hash.js';
import { textsIn } from '../../common/records.js';
import type {
  Catalog,
  CatalogEntry,
  Probe,
  Reading,
  Relation,
  RelationKind,
  Scan,
} from '../../model/facts.js';
import { answersThrough } from '../shared/answers.js';
import { hashBatches, SQL_TIMES } from '../shared/batches.js';
import { hashingBy } from '../shared/contents.js';
import { differOf } from '../shared/diff.js';
import { loadTimesBy } from '../shared/load-times.js';
import { decidesAlone } from '../shared/readings.js';
import {
  hasherOf,
  type ScanAdvice,
  type ScanDialect,
  scanVersions,
  SMALL_TABLE_ROWS,
} from '../shared/scans.js';
import { literal, rowsOf, type SqlRunner } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { POSTGRES_DIFF } from './diff.js';
import { type Ask, postgresFunctions } from './functions.js';
import { followImplicitCode, IMPLICIT_CODE_QUERY } from './implicit-code.js';
import {
  columnsOf,
  droppedColumnsOf,
  nameArray,
  objectsQuery,
  OWN_COLLATION,
  type PgObject,
  PgObjects,
  storedName,
  viewsOnQuery,
} from './objects.js';
import { findSessionBound } from './visibility.js';

export const TIME_ZONE_QUERY =
  "select current_setting('TimeZone') as name, extract(timezone from current_timestamp)::text as seconds";

/** The settings that change how values are read from text, computed or printed. */
const SESSION_QUERY = `select name, setting from pg_settings where lower(name) in ('timezone', 'timezone_abbreviations',
  'datestyle', 'intervalstyle', 'extra_float_digits', 'bytea_output', 'lc_monetary', 'lc_numeric', 'lc_time',
  'default_text_search_config', 'standard_conforming_strings', 'transform_null_equals', 'array_nulls') order by 1`;

const KINDS: Record<string, RelationKind> = { v: 'view', m: 'materialized view' };
/** The kinds whose rows are stored here, each with the transaction that wrote it. */
const STORED_KINDS = ['r', 'p', 'm'];

const ROW_HASH = 'sum(hashtextextended(row(statewise_row.*)::text, 0))';

function functionsQuery(functions: Relation[]): string {
  return `select nspname::text, proname::text, string_agg(p.oid || md5(prosrc), ':' order by p.oid)
    from pg_proc as p join pg_namespace as n on n.oid = pronamespace
    where proname = any(${nameArray(functions.map(({ parts }) => parts?.name ?? ''))}) group by 1, 2`;
}

const oidOf = (sql: string): string => `${literal(sql)}::regclass`;

const contentsQuery = (from: string): string =>
  `select count(*)::text, ${ROW_HASH}::text from ${from} as statewise_row`;

/**
 * Hashes the rows of a small table. In a large one it reads only `xmin`, which every insert and update
 * renews, and which takes a fifth of the time. A dropped column or another expression of a virtual one
 * changes values and no `xmin`, so those count too.
 */
function changesQuery(sql: string): string {
  const oid = oidOf(sql);
  const expressions = `select md5(string_agg(adbin::text, ',' order by adnum)) from pg_attrdef
    join pg_attribute on attrelid = adrelid and attnum = adnum where adrelid = ${oid} and attgenerated = 'v'`;
  const writers = `select count(*)::text, concat_ws(':', sum(hashtextextended(xmin::text, tableoid::bigint)),
    (${droppedColumnsOf(oid)}), (${expressions})) from ${sql}`;
  return `with statewise_size as (select count(*) > ${SMALL_TABLE_ROWS} as is_large
      from (select from ${sql} limit ${SMALL_TABLE_ROWS + 1}) as first_rows)
    select * from (${contentsQuery(sql)}) as small where not (select is_large from statewise_size)
    union all select * from (${writers}) as large where (select is_large from statewise_size)`;
}

/**
 * Counts the rows by the transaction that wrote them. Any write changes that, and VACUUM FULL, CLUSTER and the
 * statistics do not. It gives no row where a policy may hide some.
 */
function scannedStampQuery(sql: string): string {
  const oid = oidOf(sql);
  return `select ${oid}::oid::text, (${columnsOf(oid)}), (${droppedColumnsOf(oid)}), md5(string_agg(writer, ',' order by writer))
    from (select concat_ws(':', tableoid, xmin, count(*)) as writer from ${sql} group by tableoid, xmin) as writers
    having not row_security_active(${oid})`;
}

/** The order of an enum's labels and the names of a composite's attributes show in neither the rows nor the type's name. */
function typePartsQuery(oid: string): string {
  return `select md5(string_agg(part, ',' order by c.attnum, place))
    from pg_attribute as c join pg_type as own on own.oid = c.atttypid
      join pg_type as t on t.oid in (own.oid, own.typelem, own.typbasetype),
      lateral (select enumlabel::text, enumsortorder from pg_enum where enumtypid = t.oid
        union all select attname::text, attnum from pg_attribute where attrelid = t.typrelid and attnum > 0) as parts(part, place)
    where c.attrelid = ${oid} having count(*) > 0`;
}

/** A query that groups by it may select the table's other columns too. */
function primaryKeyQuery(oid: string): string {
  return `select pg_get_constraintdef(oid) from pg_constraint where conrelid = ${oid} and contype = 'p'`;
}

function writesOf(tree: PgObject[]): string {
  return hashOf(
    tree.map(({ oid, relkind, definition, storage }) => [oid, relkind === 'v' ? definition : storage]),
  );
}

/**
 * The write counters lag and reset, so they never vouch for a source. In a stamp they only add a
 * reason to build. A materialized view's stamp changes only when it is replaced, so it has them in `commit`.
 */
function entryOf(object: PgObject, beneath: PgObject[]): CatalogEntry {
  const own = hashOf(object.definition);
  // A view follows a table that is renamed, whereas dbt would bind it to the table that has the name now.
  const more =
    object.relkind === 'v'
      ? (object.boundNames ?? [])
      : [
          ...beneath.map(({ definition }) => definition),
          ...(object.droppedColumns ? [object.droppedColumns] : []),
          // Without counters, the stamp moves with each reading, so that a scan always decides.
          ...(object.isCounted || object.relkind === 'm' ? [] : [randomUUID()]),
        ];
  return {
    kind: KINDS[object.relkind] ?? 'table',
    stamp: more.length > 0 ? hashOf(own, more) : own,
    commit: object.relkind === 'm' ? hashOf(object.storage) : undefined,
    writes: writesOf([object, ...beneath]),
    passesWritesOn: object.hasParent || object.triggers !== null || undefined,
    applied: {
      grants: hashOf(object.grants),
      indexes: hashOf(object.indexes),
      comments: hashOf(object.comments),
      triggers: hashOf(object.triggers),
      'default privileges': hashOf(object.defaultPrivileges),
    },
  };
}

export function postgresReader(runner: SqlRunner, context: ReaderContext): Warehouse {
  const limit = `set local statement_timeout = ${Math.ceil(context.timeoutMs)}; `;
  // JIT is off, since compiling a catalogue query takes longer than running it.
  const lookup = `${limit}set local jit = off; `;
  const ask: Ask = async (...queries) =>
    (await runner.run(queries.map((query) => lookup + query))).map((answer) => rowsOf(answer, context));
  const dialect: ScanDialect = {
    settings: `${limit}set local timezone = 'UTC'; set local datestyle = 'ISO'; set local extra_float_digits = 3; `,
    contents: contentsQuery,
    columns: ({ sql }) =>
      `${columnsOf(oidOf(sql))} union all ${typePartsQuery(oidOf(sql))} union all ${primaryKeyQuery(oidOf(sql))}`,
    typedColumns: ({ sql }) => `${lookup}select attname::text,
        format_type(atttypid, atttypmod) || ${OWN_COLLATION} || coalesce((${typePartsQuery(oidOf(sql))}), '')
      from pg_attribute where attrelid = ${oidOf(sql)} and attnum > 0 and not attisdropped order by attnum`,
    readerSettings: `${limit}set local extra_float_digits = 3; `,
    hashOfColumns: (list) => `hashtextextended(row(${list})::text, 0)`,
  };
  // `versions` needs more than a Catalog holds, so the objects behind the latest one are kept.
  let objects = new PgObjects([]);
  let withUnsureColumns = new Map<string, string>();
  const scans: Scan[] = [];

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const [[zone = []] = [], session, unnamed = [], listed = [], functions = []] = await ask(
      TIME_ZONE_QUERY,
      SESSION_QUERY,
      IMPLICIT_CODE_QUERY,
      objectsQuery(relations),
      functionsQuery(relations.filter(({ isFunction }) => isFunction)),
    );
    objects = new PgObjects(listed);
    const implicitCode = await followImplicitCode(ask, unnamed, contentsQuery);
    withUnsureColumns = implicitCode.unsure;
    const entries = new Map<string, CatalogEntry>();
    for (const relation of relations) {
      const { key, parts, isFunction } = relation;
      const [object, ...beneath] = objects.tree(relation);
      if (object) entries.set(key, entryOf(object, beneath));
      if (!parts || !isFunction) continue;
      const row = functions.find(
        ([schema, name]) => schema === parts.schema && name === storedName(parts.name),
      );
      if (row) entries.set(key, { kind: 'function', stamp: hashOf(row[2]) });
    }
    return {
      reader: 'postgres',
      entries,
      unreadable: new Map(),
      timeZone: zoneOf(zone[0], zone[1]),
      // The target's role owns what dbt builds.
      session: hashOf(session, ...textsIn(context.target.role)),
      implicitCode: implicitCode.hash,
    };
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const known = objects;
    const scanned = probes.filter((probe) => !decidesAlone(probe));
    const sessionBound = await findSessionBound(
      ask,
      scanned.flatMap(({ relation }) => known.tree(relation)),
    );
    const advice: ScanAdvice = {
      whyUnsure: (relation) =>
        known
          .tree(relation)
          .map(({ oid }) => sessionBound.get(oid))
          .find(Boolean) ?? withUnsureColumns.get(known.tree(relation)[0]?.oid ?? ''),
      otherSignal: ({ relation }) =>
        relation.parts && known.tree(relation).every(({ relkind }) => STORED_KINDS.includes(relkind))
          ? changesQuery(relation.sql)
          : undefined,
      onScan: ({ relation }, seconds) => scans.push({ key: relation.key, of: 'version', seconds }),
    };
    const readings = await scanVersions(runner, dialect, advice, probes, listed);
    await renewWrites(
      probes.map(({ relation }) => relation),
      listed,
    );
    return readings;
  }

  /**
   * A loader's counters can arrive seconds after its commit, so they are read again after the scans.
   * That hides nothing: a write that lasts shows in the next scan, and undoing one moves them again.
   */
  async function renewWrites(relations: Relation[], listed: Catalog): Promise<void> {
    if (relations.length === 0) return;
    const latest = new PgObjects((await ask(objectsQuery(relations)))[0] ?? []);
    for (const relation of relations) {
      const entry = listed.entries.get(relation.key);
      if (entry?.writes) entry.writes = writesOf(latest.tree(relation));
    }
  }

  async function scannedStamps(tables: Relation[]): Promise<Map<string, string>> {
    const stored = tables.filter((table) => {
      const tree = objects.tree(table);
      return tree.length > 0 && tree.every(({ relkind }) => STORED_KINDS.includes(relkind));
    });
    const answers = await runner.run(stored.map(({ sql }) => limit + scannedStampQuery(sql)));
    return new Map(
      stored.flatMap(({ key }, index) => {
        const answer = answers[index];
        return answer && 'rows' in answer && answer.rows.length > 0 ? [[key, hashOf(answer.rows)]] : [];
      }),
    );
  }

  return {
    answers: answersThrough(runner, { settings: lookup }),
    scannedStamps,
    async viewsOn(names) {
      const [rows = []] = await ask(viewsOnQuery(names));
      return rows.map(([database, schema, name]) => ({
        database: database ?? '',
        schema: schema ?? '',
        name: name ?? '',
      }));
    },
    catalog,
    versions,
    scans,
    functions: (names) => postgresFunctions(ask, names),
    ...hashingBy(hasherOf(runner, dialect)),
    hashBatches: (requests) => hashBatches(hasherOf(runner, dialect), SQL_TIMES, requests),
    loadTimes: loadTimesBy({
      run: (queries) => runner.run(queries),
      settings: `${dialect.readerSettings}set local datestyle = iso; `,
      asText: (time) => `${time}::text`,
    }),
    ...differOf(hasherOf(runner, dialect), {
      ...POSTGRES_DIFF,
      settings: `${dialect.readerSettings}set local jit = off; `,
    }),
    startsDbt: !runner.runWithHeader,
    close: () => runner.close(),
  };
}
