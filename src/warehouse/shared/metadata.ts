/** Versions on a warehouse whose metadata follows the rows of each table. A view is followed to its tables. */
import { hashOf } from '../../common/hash.js';
import type { Probe, Reading, RelationName } from '../../model/facts.js';
import { hashTables, type RowHasher } from './contents.js';
import { troubleOf } from './http.js';
import { plainName } from './names.js';
import { decidesAlone, MISSING, NAME_A_SIGNAL, OFFER_A_SIGNAL, readingOf } from './readings.js';
import type { Answer } from './sql-runner.js';
import { analyzeView } from './view-reads.js';

export interface View {
  sql: string;
  /** What a name in that SQL means. Undefined where that is not known. */
  complete(parts: string[]): RelationName | undefined;
  /** The first of these called names that is not built in. */
  ownFunction(calls: string[][]): Promise<string | undefined>;
}

/** Why changes cannot be seen, and the grant that would mend that, if one would. */
export interface Unseen {
  why: string;
  fix?: string;
}

/**
 * What metadata says of one relation. `shape` is a hash of its columns. `policies` gives the SQL of its masks and row
 * filters, which decide what dbt reads as a view's SQL does.
 */
export type Metadata = { shape: string; policies?(): Promise<View[] | Unseen> } & (
  | {
      /** Moves with every change to the rows. Reading it may cost more than the rest. */
      token(): Promise<string>;
    }
  | { view: View }
  /** Why no token follows its rows, worded to come after its name. */
  | {
      untracked: string;
      /** Moves with some changes, so it adds to a `loaded_at_*` query. */
      partial?: string;
      /** A bare `count(*)` of it fails. */
      refusesCount?: boolean;
    }
);

export interface MetadataSource {
  dialect: string;
  /** Undefined if it is missing. It rejects if that cannot be told. */
  describe(name: RelationName): Promise<Metadata | undefined>;
  run(sql: string): Promise<Answer>;
  hasher: RowHasher;
  /** For one probe: see `Probe.vouched`. */
  isVouchedFor?: boolean;
  /** Is told why a probe needed a query. */
  computeUsed: Map<string, string>;
}

/** `reader` gives who is signed in. It is asked only where there is a policy, since nearly every policy goes by that. */
type Source = MetadataSource & { reader(): Promise<Answer> };

export async function versionsFromMetadata(
  given: MetadataSource,
  probes: Probe[],
): Promise<Map<string, Reading>> {
  let reader: Promise<Answer> | undefined;
  const source = { ...given, reader: () => (reader ??= given.run('select session_user()')) };
  const read = (probe: Probe): Promise<Reading> =>
    versionOf(source, probe).catch((error: unknown) => ({
      doubt: {
        why: `it cannot be read: ${troubleOf(error)}`,
        fix: "let the target's role read it and its metadata",
      },
    }));
  return new Map(
    await Promise.all(probes.map(async (probe) => [probe.relation.key, await read(probe)] as const)),
  );
}

async function versionOf(source: Source, probe: Probe): Promise<Reading> {
  const { parts, key, sql } = probe.relation;
  const found = parts && (await source.describe(parts));
  if (parts && !found) return { doubt: MISSING };
  const shape = found?.shape ?? hashOf('no columns');
  const signal: Signal =
    parts && !decidesAlone(probe)
      ? await signalOf(probe.vouched ? { ...source, isVouchedFor: true } : source, parts).catch(
          (error: unknown) => ({ why: troubleOf(error) }),
        )
      : { why: `${sql} is not the name of a relation` };
  if ('token' in signal) return { data: signal.token, shape };
  if (probe.byRows) {
    source.computeUsed.set(key, 'a hash of its rows');
    const data = (await hashTables(source.hasher, [probe.relation])).get(key)?.hash;
    return data ? { data, shape } : { doubt: { why: 'its rows could not be hashed', fix: NAME_A_SIGNAL } };
  }
  if (!probe.query)
    return { doubt: { why: `its changes cannot be seen: ${signal.why}`, fix: signal.fix ?? OFFER_A_SIGNAL } };
  source.computeUsed.set(key, 'its loaded_at query');
  const untracked = found && 'untracked' in found ? found : undefined;
  const partial = decidesAlone(probe)
    ? undefined
    : found && 'view' in found
      ? found.view.sql
      : untracked?.partial;
  const [loadedAt, count] = await Promise.all([
    source.run(probe.query),
    // The count shows the deletes that the user's query misses.
    decidesAlone(probe) || untracked?.refusesCount ? undefined : source.run(`select count(*) from ${sql}`),
  ]);
  const reading = readingOf(probe, { loadedAt, signal: count });
  return 'doubt' in reading ? reading : { data: hashOf(reading.data, partial), shape };
}

type Signal = { token: string } | Unseen;

/** `above` has the views through which it was reached. */
async function signalOf(source: Source, name: RelationName, above: string[] = []): Promise<Signal> {
  const plain = plainName(name);
  const found = await source.describe(name);
  if (!found) return { why: `${plain} is missing or not granted` };
  if ('untracked' in found) return { why: `${plain} ${found.untracked}` };
  if (above.includes(plain)) return { why: `${plain} reads itself` };
  const [own, policies = []] = await Promise.all([
    'token' in found ? found.token().then((token) => ({ token })) : follow(source, found.view, plain, above),
    found.policies?.(),
  ]);
  if ('why' in policies && !source.isVouchedFor) return { ...policies, why: `${plain} ${policies.why}` };
  const guards = await Promise.all(
    ('why' in policies ? [] : policies).map((each) => follow(source, each, plain, above, true)),
  );
  const reader = guards.length > 0 ? await source.reader() : { rows: [] };
  if ('error' in reader)
    return { why: `${plain} has a policy, and who reads it is not known: ${reader.error}` };
  return (
    [own, ...guards].find((each) => 'why' in each) ?? {
      token: hashOf(own, found.shape, guards, ...reader.rows),
    }
  );
}

/** A policy may ask who reads, since that is in its table's token. */
async function follow(
  source: Source,
  view: View,
  plain: string,
  above: string[],
  isPolicy = false,
): Promise<Signal> {
  const subject = isPolicy ? `a policy of ${plain}` : plain;
  const { volatile, relations, calls } = analyzeView(view.sql, source.dialect, isPolicy);
  if (volatile) return { why: `${subject} reads ${volatile}` };
  const called = await view.ownFunction(calls);
  if (called) return { why: `${subject} reads through the function ${called}` };
  const beneath = await Promise.all(
    relations.map(async ({ parts, sql }) => {
      const read = view.complete(parts);
      return read
        ? signalOf(source, read, [...above, plain])
        : { why: `${subject} reads ${sql}, whose schema is not known` };
    }),
  );
  return beneath.find((each) => 'why' in each) ?? { token: hashOf(view.sql, beneath) };
}
