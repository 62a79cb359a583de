import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { asRecord, asText } from '../../common/records.js';
import type { ReaderDoubt } from '../../model/doubt.js';
import type { Adapter } from '../adapter.js';
import { literal } from '../shared/sql-runner.js';
import { dbtRunner } from '../through-dbt/tasks.js';
import type { Target } from '../warehouse.js';
import { copying } from './copy.js';
import { duckdbPythonRunner, isInMemory } from './python-runner.js';
import { duckdbReader, RESULT_SETTINGS, TIME_ZONE_QUERY } from './reader.js';

function isLocal(target: Target): boolean {
  return !/^(md|motherduck):/.test(String(target.path));
}

/** `a.b` is also table `b` in the default schema of database `a`. */
function completeName(parts: string[], defaultDatabase: string, target: Target): string[] {
  const [first = '', name = ''] = parts;
  if (parts.length !== 2) return parts;
  const attached = [target.attach ?? []]
    .flat()
    .map(asRecord)
    .map(({ alias, path }) => asText(alias) ?? parse(asText(path) ?? '').name);
  const isDatabase = [defaultDatabase, ...attached].some((each) => each.toLowerCase() === first);
  return isDatabase ? [first, 'main', name] : parts;
}

/** A relative path names another file from another folder, as it does for dbt. */
function absentDatabase(target: Target, workDir: string): ReaderDoubt | undefined {
  const path = asText(target.path);
  if (!path || path.includes(':') || existsSync(resolve(workDir, path))) return undefined;
  return {
    why: `The DuckDB file ${resolve(workDir, path)} does not exist`,
    fix: 'Is this the folder that dbt runs in?',
  };
}

function filesOf(config: Record<string, unknown>, name: string, target: Target): string | undefined {
  if (config.materialized !== 'external') return undefined;
  const { partition_by: partitions, per_thread_output: perThread } = asRecord(config.options);
  const extension = partitions ? '' : `.${asText(config.format) ?? 'parquet'}`;
  const location = asText(config.location) ?? `${asText(target.external_root) ?? '.'}/${name}${extension}`;
  return partitions || perThread ? `${location}/**` : location;
}

export const duckdb: Adapter = {
  type: 'duckdb',
  defaultSchema: () => 'main',
  viewsSearchOwnSchema: true,
  completeName,
  functionMaterializations: ['table_function'],
  traits: (traits, { materialized, options }) =>
    materialized === 'external' &&
    Object.keys(asRecord(options)).some((key) => /^(?:append|filename_pattern)$/i.test(key))
      ? { ...traits, mayAddRows: true }
      : traits,
  writing: { copying },
  scansViews: true,
  runsPythonHere: true,
  hasSourcePlugins: true,
  sharedSettings: RESULT_SETTINGS,
  singleWriter: isLocal,
  isInMemory,
  filesOf,
  absentDatabase,
  storageOf: ({ materialized, location }, { name }, target) =>
    materialized === 'external'
      ? (asText(location) ?? `${asText(target.external_root) ?? '.'}/${name}`)
      : undefined,
  signInOfWorkflow: (target) => ({
    notes: isLocal(target)
      ? [
          'A DuckDB file does not outlive a hosted runner: change runs-on in the workflows to a self-hosted one. Otherwise every run builds everything, and needs a step that loads the sources first.',
        ]
      : [],
  }),
  checkOfCalls: (
    names,
  ) => `select error('a macro may advance a sequence, which no plan does') from duckdb_functions()
    where not internal having bool_or(function_name in (${names.map(literal).join(', ')})) and bool_or(macro_definition ilike '%nextval%'); `,
  enforcedConstraints: ['check', 'not_null', 'unique', 'primary_key', 'foreign_key'],
  throughDbt: { timeZoneQuery: TIME_ZONE_QUERY },
  open: (context, dbt) => duckdbReader(duckdbPythonRunner(context, dbt, dbtRunner(dbt, context)), context),
};
