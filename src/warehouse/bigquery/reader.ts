import { hashOf } from '../../common/hash.js';
import type { Catalog } from '../../model/facts.js';
import { hashingBy, hashTables } from '../shared/contents.js';
import { loadTimesBy } from '../shared/load-times.js';
import { versionsFromMetadata } from '../shared/metadata.js';
import { MISSING } from '../shared/readings.js';
import { zoneOf } from '../shared/time-zone.js';
import type { ReaderContext, Warehouse } from '../warehouse.js';
import { answerTo } from './answers.js';
import { tryAssumptions } from './assumptions.js';
import { bigqueryBatches, partitionsOf } from './batches.js';
import { readCatalog } from './catalog.js';
import { Client } from './client.js';
import { describe } from './describe.js';
import { bigqueryDiffer } from './diff.js';
import { readFunctions } from './functions.js';
import { bytesToHash, hasherOf } from './hasher.js';
import { lookupsOf } from './lookups.js';
import { TIME_ZONE } from './names.js';

/** A trial hashes a whole table twice. Past this size, building it once more is likely to cost less. */
const MOST_TRIAL_BYTES = 10 * 2 ** 30;

/** A project or an organisation may set a default time zone. The query reads no table, so it is billed for nothing. */
async function readSession(client: Client): Promise<Partial<Catalog>> {
  const answer = await client.run(TIME_ZONE, { mostBytes: 1 });
  if ('error' in answer) return { sessionError: answer.error };
  const timeZone = zoneOf(answer.rows[0]?.[0]);
  return { timeZone, session: hashOf(timeZone) };
}

export function bigqueryReader(
  context: ReaderContext,
  computeUsed: Map<string, string>,
  billed: { bytes: number },
): Warehouse {
  const client = new Client(context, billed);
  // `versions` needs more than a Catalog holds, so the lookups behind the latest one are kept.
  let lookups = lookupsOf(client);
  const byQuery = loadTimesBy({
    run: (queries) => hasherOf(client).run(queries),
    asText: (time) => `cast(${time} as string)`,
  });
  let session: Promise<Partial<Catalog>> | undefined;
  return {
    async catalog(relations) {
      const [catalog, settings] = await Promise.all([
        readCatalog(client, (lookups = lookupsOf(client)), relations),
        (session ??= readSession(client)),
      ]);
      return { ...catalog, ...settings };
    },
    answers: (questions) => Promise.all(questions.map((question) => answerTo(client, question))),
    assumptions: (tables) => tryAssumptions(client, tables),
    versions: (probes) =>
      versionsFromMetadata(
        {
          dialect: 'bigquery',
          describe: (name) => describe(lookups, name),
          run: (sql) => client.run(sql),
          hasher: hasherOf(client, { withPseudoColumns: true }),
          computeUsed,
        },
        probes,
      ),
    functions: (names) => readFunctions(client, names),
    ...hashingBy(hasherOf(client)),
    checksums: (tables) => hashTables(hasherOf(client, { mostBytes: MOST_TRIAL_BYTES }), tables),
    hashBatches: (requests) => bigqueryBatches(client, requests),
    partitions: async (table, column) => partitionsOf(client, table, column, (await session)?.timeZone),
    bytesToHash: (requests) => bytesToHash(client, requests),
    loadTimes: (sources) =>
      Promise.all(
        sources.map(async (source) => {
          if (source.query) return (await byQuery([source]))[0];
          const table =
            source.relation.parts && (await lookups.table(source.relation.parts).catch(() => undefined));
          return table ? { at: Number(table.lastModifiedTime) } : { error: MISSING.why };
        }),
      ),
    ...bigqueryDiffer(client),
    close: () => Promise.resolve(),
  };
}
