/** No metadata of Redshift is both safe and current, so a source's version comes from its rows. */
import { hashOf } from '../../common/hash.js';
import type { Assumption, Catalog, Probe, Reading, Relation, Scan } from '../../model/facts.js';
import { answersThrough } from '../shared/answers.js';
import { hashBatches, SQL_TIMES } from '../shared/batches.js';
import { tryEach } from '../shared/assumptions.js';
import { hashingBy, type RowHasher } from '../shared/contents.js';
import { differOf } from '../shared/diff.js';
import { loadTimesBy } from '../shared/load-times.js';
import { decidesAlone, missingDoubt, NAME_A_SIGNAL, readingOf } from '../shared/readings.js';
import { SMALL_TABLE_ROWS } from '../shared/scans.js';
import { type Answer, rowsOf, type SqlRunner } from '../shared/sql-runner.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { type Listed, RedshiftCatalog } from './catalog.js';
import { TIME_ZONE_QUERY } from './connection.js';
import { hashQuery, REDSHIFT_DIFF } from './hash-sql.js';

const COUNTS_PER_QUERY = 50;

export function redshiftReader(runner: SqlRunner, context: ReaderContext, scans: Scan[]): Warehouse {
  const catalogue = new RedshiftCatalog(runner, context);
  // `versions` needs the columns too, so the listing behind the latest catalog is kept.
  let latest = new Map<string, Listed | Error>();
  const columnsIn = (found: typeof latest, { key }: Relation): Listed['columns'] | undefined => {
    const listed = found.get(key);
    return listed instanceof Error || listed?.columns.length === 0 ? undefined : listed?.columns;
  };
  const hasher: RowHasher = {
    async columns(relations) {
      const { found } = await catalogue.list(relations);
      return relations.map((relation) => columnsIn(found, relation));
    },
    query: ({ sql }, lists, grouping) => hashQuery(sql, lists, grouping),
    run: (queries) => runner.run(queries),
  };

  async function catalog(relations: Relation[]): Promise<Catalog> {
    const { found, extra } = await catalogue.list(
      relations,
      TIME_ZONE_QUERY,
      "select current_setting('timezone')",
    );
    latest = found;
    const result: Catalog = {
      reader: 'redshift',
      entries: new Map(),
      unreadable: new Map(),
      timeZone: zoneOf(extra[0]?.[0]?.[0]),
      session: hashOf(extra[1]),
    };
    for (const [key, listed] of found) {
      if (listed instanceof Error)
        result.unreadable.set(key, { why: listed.message, fix: 'grant USAGE on its database and schema' });
      else result.entries.set(key, listed.entry);
    }
    await addRowCounts(relations, result);
    return result;
  }

  /** No metadata shows an outside write at once, but the number of rows shows most. */
  async function addRowCounts(relations: Relation[], { entries }: Catalog): Promise<void> {
    const tables = relations.filter(({ key }) => (latest.get(key) as Listed | undefined)?.isStored);
    const selects = tables.map(({ sql }, at) => `select '${at}', count(*)::varchar from ${sql}`);
    const batches = Array.from({ length: Math.ceil(selects.length / COUNTS_PER_QUERY) }, (_, at) =>
      selects.slice(at * COUNTS_PER_QUERY, (at + 1) * COUNTS_PER_QUERY),
    );
    const answers = await runner.run(batches.map((batch) => batch.join('\nunion all ')));
    const alone = await runner.run(batches.filter((_, at) => 'error' in (answers[at] ?? {})).flat());
    for (const [at, count] of [...answers, ...alone].flatMap((answer) =>
      'rows' in answer ? answer.rows : [],
    ))
      Object.assign(entries.get(tables[Number(at)]?.key ?? '') ?? {}, { commit: hashOf(count) });
  }

  async function assumptions(relations: Relation[]): Promise<Assumption[]> {
    const { found } = await catalogue.list(relations);
    const values = ['1::real', '1.0000001::real', 'null::real'];
    return tryEach({
      "The system views list a table's columns": () =>
        Promise.resolve(relations.length > 0 ? relations.some((each) => columnsIn(found, each)) : undefined),
      'The hash of a row tells near numbers and null apart': async () => {
        const queries = values.map(
          (value) => hashQuery(`(select ${value} as n) as one`, [[['n', 'real']]]) ?? '',
        );
        return (
          new Set((await runner.run(queries)).map((each) => hashOf(rowsOf(each, context)))).size ===
          values.length
        );
      },
    });
  }

  /** One batch for all, since over dbt's connection each batch starts dbt. */
  async function ask(
    probes: Probe[],
    queryOf: (probe: Probe) => string | undefined,
  ): Promise<Map<Probe, Answer | undefined>> {
    const asked = probes.flatMap((probe) => {
      const query = queryOf(probe);
      return query ? [{ probe, query }] : [];
    });
    const answers = await runner.run(asked.map(({ query }) => query));
    return new Map(asked.map(({ probe }, at) => [probe, answers[at]]));
  }

  async function versions(probes: Probe[], listed: Catalog): Promise<Map<string, Reading>> {
    const known = latest;
    const present = probes.filter(({ relation }) => !missingDoubt(relation, listed));
    const loadedAt = await ask(
      present,
      ({ query }) => query && `select loaded_at::varchar from (\n${query}\n) as statewise_probe(loaded_at)`,
    );
    const counts = await ask(present, (probe) =>
      probe.query && !decidesAlone(probe) ? `select count(*)::varchar from ${probe.relation.sql}` : undefined,
    );
    const hashes = await ask(present, (probe) => {
      const [count, columns] = [counts.get(probe), columnsIn(known, probe.relation)];
      // Every scan is billed on Serverless, so for a large table the user's query and the count must do.
      const isSmall = count && 'rows' in count && Number(count.rows[0]?.[0]) <= SMALL_TABLE_ROWS;
      return columns && (!probe.query || isSmall || probe.byRows)
        ? hashQuery(probe.relation.sql, [columns])
        : undefined;
    });
    for (const [{ relation }, answer] of hashes)
      scans.push({ key: relation.key, of: 'version', seconds: answer?.seconds });

    function readingFor(probe: Probe): Reading {
      const doubt = missingDoubt(probe.relation, listed);
      if (doubt) return { doubt };
      const signal = hashes.get(probe) ?? counts.get(probe);
      if (!hashes.has(probe) && (!probe.query || probe.byRows))
        return {
          doubt: {
            why: 'its columns are hidden, or one has a type that cannot be hashed',
            fix: NAME_A_SIGNAL,
          },
        };
      const reading = readingOf(probe, { loadedAt: loadedAt.get(probe), signal });
      return 'doubt' in reading
        ? reading
        : { data: reading.data, shape: hashOf(columnsIn(known, probe.relation)) };
    }
    return new Map(probes.map((probe) => [probe.relation.key, readingFor(probe)]));
  }

  return {
    catalog,
    versions,
    assumptions,
    // A listing's times move with every write.
    answers: answersThrough(runner, { unlisted: /_time / }),
    functions: (names) => catalogue.functions(names),
    ...hashingBy(hasher),
    hashBatches: (requests) => hashBatches(hasher, SQL_TIMES, requests),
    loadTimes: loadTimesBy({ run: (queries) => runner.run(queries), asText: (time) => `${time}::varchar` }),
    ...differOf(hasher, REDSHIFT_DIFF),
    close: () => runner.close(),
  };
}
