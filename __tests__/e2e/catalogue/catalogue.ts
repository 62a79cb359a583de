/** Gathers the entries, and sorts them into projects and rounds so that one's change does not hide another's. */
import { clock } from './entries/clock.js';
import { configs } from './entries/configs.js';
import { context } from './entries/context.js';
import { dataTests } from './entries/data-tests.js';
import { duckdbObjects } from './entries/duckdb.js';
import { hooks } from './entries/hooks.js';
import { macros } from './entries/macros.js';
import { materializations } from './entries/materializations.js';
import { postgresObjects } from './entries/postgres.js';
import { projectWide } from './entries/project-wide.js';
import { queries } from './entries/queries.js';
import { restless } from './entries/restless.js';
import { sideEffects } from './entries/side-effects.js';
import { sources } from './entries/sources.js';
import { COPY, config, type Entry, FULL, macro, type Parts, type Warehouse } from './entry.js';

const TOPICS = [
  sources,
  queries,
  context,
  macros,
  configs,
  materializations,
  hooks,
  dataTests,
  clock,
  projectWide,
  postgresObjects,
  duckdbObjects,
  restless,
  sideEffects,
].flatMap((topics) => Object.entries(topics));

/** In the order of their rounds. Editing a file makes Statewise start dbt, so those rounds come last. */
const KINDS = ['time', 'warehouse', 'environment', 'vars', 'files', 'macros', 'settings'] as const;
type Kind = (typeof KINDS)[number];

/** An entry with its place in the catalogue. */
export interface Listed extends Pick<Parts, 'on' | 'apart' | 'alone' | 'fails' | 'mayAlwaysBuild'> {
  name: string;
  prefix: string;
  kind: Kind;
  at(step: number): Parts;
}

/** Finds the prefix in the id of a node or the name of a relation. No hexadecimal hash has a k. */
export const prefixIn = (text: string) => /k\d{3}/.exec(text)?.[0];

function kindOf(name: string, before: Parts, after: Parts): Kind {
  const differs = (...keys: (keyof Parts)[]) =>
    keys.some((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  const changes: Record<Kind, unknown> = {
    time: after.apart === 'clock',
    warehouse: after.change ?? after.damage ?? differs('dataFiles'),
    environment: differs('env'),
    vars: differs('vars'),
    files: differs('model', 'models', 'test', 'properties', 'source', 'files', 'varsFile'),
    macros: differs('macros', 'packages'),
    settings: differs('project', 'target'),
  };
  const kinds = KINDS.filter((kind) => changes[kind]);
  if (kinds.length !== 1) throw new Error(`"${name}" must make one kind of change, but makes [${kinds}]`);
  return kinds[0];
}

function list(name: string, entry: Entry, number: number, kind?: Kind): Listed {
  const prefix = `k${String(number).padStart(3, '0')}`;
  const at = (step: number): Parts => JSON.parse(JSON.stringify(entry(step)).replaceAll('@', prefix));
  const { on, apart, alone, fails, mayAlwaysBuild } = at(1);
  return {
    name,
    prefix,
    at,
    on,
    apart,
    alone,
    fails,
    mayAlwaysBuild,
    kind: kind ?? kindOf(name, at(1), at(2)),
  };
}

const CATALOGUE = TOPICS.flatMap(([topic, entries]) =>
  Object.entries(entries).map(([name, entry]) => [`${topic}: ${name}`, entry] as const),
).map(([name, entry], index) => list(name, entry, index + 1));

/** Never changes. If a run builds it, that run may have built the others for no reason of their own. */
export const BYSTANDER = list(
  'a model that nothing changes',
  () => ({
    model: config('post_hook="update {{ this }} set amount = {{ @_one() }}"') + COPY,
    macros: macro('@_one', 1),
  }),
  0,
  'time',
);

/**
 * Statewise reads a project's files in the same way on any warehouse. To save starts of dbt, edits are
 * therefore played on PostgreSQL alone, unless they apply only to DuckDB.
 */
const playsAllEdits = (warehouse: Warehouse) => FULL || warehouse === 'PostgreSQL';

/** CATALOGUE_ONLY is a regular expression, matched against `WAREHOUSE PROJECT PREFIX TOPIC: NAME`. */
export function entriesFor(warehouse: Warehouse) {
  const only = new RegExp(process.env.CATALOGUE_ONLY ?? '', 'i');
  return CATALOGUE.filter(
    (entry) =>
      (entry.on ?? warehouse) === warehouse &&
      only.test(`${warehouse} ${projectOf(entry)} ${entry.prefix} ${entry.name}`),
  );
}

function projectOf({ apart, kind }: Listed) {
  return apart ?? (kind === 'warehouse' ? 'data' : 'code');
}

export function groupBy<T>(items: T[], key: (item: T) => string) {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return groups;
}

/** By name of the project, the entries that share it. */
export function projectsFor(warehouse: Warehouse) {
  const entries = entriesFor(warehouse);
  if (playsAllEdits(warehouse)) return groupBy(entries, projectOf);
  // Of the changes in the warehouse, those to sources depend most on the reader.
  const played = entries.filter(
    ({ on, kind, name }) => on || kind === 'time' || (kind === 'warehouse' && name.startsWith('a source')),
  );
  // Too few edits are left to be worth a project of their own.
  return groupBy(played, (entry) => projectOf(entry).replace('code', 'project-wide'));
}

/** By name of the round, the entries that change in it. CATALOGUE_ALONE gives each a round of its own. */
export function roundsOf(entries: Listed[], warehouse: Warehouse) {
  const inOrder = entries.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return groupBy(inOrder, ({ kind, alone, name }) => {
    if (process.env.CATALOGUE_ALONE || alone) return name;
    return playsAllEdits(warehouse) || kind === 'warehouse' ? kind : 'edits';
  });
}
