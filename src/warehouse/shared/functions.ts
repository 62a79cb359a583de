/** Follows called names through the bodies of user-defined functions, alike on every warehouse. */
import { reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import type { ReaderDoubt } from '../../model/doubt.js';
import type { RelationName, UserFunction } from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { quoteName } from '../../parse/sql/names.js';
import { advancesSequence, hasWritingStatement } from '../../parse/sql/write-patterns.js';
import type { SchemaName } from './names.js';

/** A name as written. Its scope is whatever the warehouse needs to complete it, such as a search path. */
export interface Reference<Scope> {
  parts: string[];
  scope: Scope;
}

export interface Overload<Scope> {
  /** For messages. */
  name: string;
  /** Any text that changes when the function is edited. */
  definition: string;
  /** The scope of the names in its body. */
  scope: Scope;
  /** The SQL to follow. Absent where the language cannot read tables. */
  body?: string;
  readsClock?: boolean;
  /** Why its reads cannot be followed, worded to come after its name. */
  untracked?: string;
}

/** Both lookups answer in the order of the references, with all that each could mean. */
export interface FunctionCatalog<Scope> {
  dialect: string;
  overloads(calls: Reference<Scope>[]): Promise<Overload<Scope>[][]>;
  relations(reads: Reference<Scope>[]): Promise<RelationName[][]>;
}

export type Followed = UserFunction & { readsSession?: boolean };

interface Step<Scope> {
  overloads: Overload<Scope>[];
  calls: Reference<Scope>[];
  reads: (Reference<Scope> & { reader: string; found?: RelationName[] })[];
  readsClock: boolean;
  readsSession: boolean;
  why?: string;
}

/** How JavaScript, Python and Java ask for the time. */
export const FOREIGN_CLOCK =
  /new Date\b(?!\s*\(\s*[^\s)])|\b(?:now|utcnow|today|time|time_ns|currentTimeMillis)\s*\(\s*(?:\)|[\w.=]*(?:tz|utc|zone))/i;

/** Where a short name is looked for. */
export interface Place {
  database: string;
  schemas: string[];
  /** Also searched for a bare name. */
  elsewhere?: SchemaName[];
}

/** All that the name may mean. */
export function placesOf({ parts, scope }: Reference<Place>): RelationName[] {
  const [name = '', schema, database = scope.database] = parts.toReversed();
  if (schema !== undefined) return [{ database, schema, name }];
  const places = [...scope.schemas.map((each) => ({ database, schema: each })), ...(scope.elsewhere ?? [])];
  return places.map((place) => ({ ...place, name }));
}

/** Stands in for a called function whose definition cannot be read. */
export function untrackedCall<Scope>({ parts, scope }: Reference<Scope>, why: string): Overload<Scope> {
  return { name: parts.join('.'), definition: '', scope, untracked: why };
}

export function functionDoubt(why: string): ReaderDoubt {
  return { why, fix: 'name what it reads in depends_on, and set meta.statewise.reuse: true on its callers' };
}

/** By `parts.join('.')`. Takes one lookup for each level of calls, so just one if all names are built in. */
export async function followFunctions<Scope>(
  catalog: FunctionCatalog<Scope>,
  names: string[][],
  scope: Scope,
): Promise<Map<string, Followed>> {
  const roots = names.map((parts) => ({ parts, scope }));
  const steps = new Map<string, Step<Scope>>();
  for (let level = roots; level.length > 0;) {
    const found = await catalog.overloads(level);
    const added = level.map((call, index) => {
      const step = stepOf(found[index] ?? [], catalog.dialect);
      steps.set(keyOf(call), step);
      return step;
    });
    const next = new Map(added.flatMap(({ calls }) => calls).map((call) => [keyOf(call), call]));
    level = [...next].flatMap(([key, call]) => (steps.has(key) ? [] : [call]));
  }
  const reads = [...steps.values()].flatMap((step) => step.reads);
  const relations = reads.length > 0 ? await catalog.relations(reads) : [];
  reads.forEach((read, index) => (read.found = relations[index]));
  return new Map(
    roots
      .filter((root) => steps.get(keyOf(root))?.overloads.length)
      .map((root) => [root.parts.join('.'), collect(root, steps, catalog.dialect)]),
  );
}

function keyOf({ parts, scope }: Reference<unknown>): string {
  return JSON.stringify([parts, scope]);
}

function stepOf<Scope>(overloads: Overload<Scope>[], dialect: string): Step<Scope> {
  const step: Step<Scope> = { overloads, calls: [], reads: [], readsClock: false, readsSession: false };
  for (const { name, scope, body, untracked, readsClock = false } of overloads) {
    const analysis = analyzeSql(body ?? '', dialect);
    const [unseen] = [...analysis.opaque, ...analysis.files];
    const trouble = untracked ?? (unseen && `reads ${unseen}`);
    if (trouble) step.why ??= `the function ${name} ${trouble}`;
    step.readsClock ||= readsClock || analysis.readsClock;
    step.readsSession ||= analysis.readsSession;
    if (trouble) continue;
    step.calls.push(...analysis.calls.map((parts) => ({ parts, scope })));
    step.reads.push(...analysis.relations.map(({ parts }) => ({ parts, scope, reader: name })));
  }
  return step;
}

function collect<Scope>(root: Reference<Scope>, steps: Map<string, Step<Scope>>, dialect: string): Followed {
  const reached = reachable([keyOf(root)], (key) => steps.get(key)?.calls.map(keyOf) ?? []);
  const all = [...reached].flatMap((key) => steps.get(key) ?? []);
  const reads = all.flatMap((step) => step.reads);
  const lost = reads.find(({ found }) => !found?.length);
  const why =
    all.find((step) => step.why)?.why ??
    (lost && `the function ${lost.reader} reads ${lost.parts.join('.')}, which is missing or not granted`);
  const bodies = all.flatMap(({ overloads }) => overloads.map(({ body = '' }) => body));
  const writes = bodies.some((body) => hasWritingStatement(body) || advancesSequence(body)) || undefined;
  if (why) return { writes, doubt: functionDoubt(why) };
  const bySql = new Map(
    reads
      .flatMap(({ found = [] }) => found)
      .map((parts) => [quoteName(dialect, parts.database, parts.schema, parts.name), parts]),
  );
  const definitions = all.flatMap(({ overloads }) =>
    overloads.map(({ name, definition }) => hashOf(name, definition)),
  );
  return {
    writes,
    definition: hashOf([...new Set(definitions)].sort()),
    reads: [...bySql].map(([sql, parts]) => ({ parts, sql })),
    readsClock: all.some((step) => step.readsClock),
    readsSession: all.some((step) => step.readsSession),
  };
}
