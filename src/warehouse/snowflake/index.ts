import { asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { escapedLiteral } from '../shared/sql-runner.js';
import { giveToDbt, ID_TOKEN_AUDIENCE, needsIdToken } from './connection/tokens.js';
import { openSnowflake } from './reader.js';
import { checkLastAltered, readCreationStamps } from './through-dbt.js';

/** What a schema can hold besides tables and views, and every edition can list. */
const OTHER_OBJECTS =
  `stages,user procedures,user functions,sequences,file formats,pipes,streams,tasks,alerts,secrets,
  network rules,streamlits,notebooks`.split(/,\s*/);

/** Only some editions can list tags and policies, but the schema's own DDL has a statement for each. */
function contentQueries(schema: string): string[] {
  return [
    ...OTHER_OBJECTS.map((kind) => `show ${kind} in schema ${schema}`),
    `select 1 as found where regexp_count(get_ddl('schema', ${escapedLiteral(schema)}), '^create ', 1, 'im') > 1`,
  ];
}

export const snowflake: Adapter = {
  type: 'snowflake',
  mergesByDefault: true,
  cosmeticConfig: [
    'copy_grants',
    'cluster_by',
    'automatic_clustering',
    'target_lag',
    'snowflake_warehouse',
    'query_tag',
  ],
  // Without a target lag Snowflake never refreshes a dynamic table, and dbt does so on each run.
  traits: (traits, config) =>
    config.materialized === 'dynamic_table' &&
    (!config.target_lag || /^disable$/i.test(asText(config.scheduler) ?? ''))
      ? { ...traits, holdsData: true, selfRefreshing: false }
      : traits,
  defaultSchema: (target) => asText(target.schema),
  credentialsForDbt: async (target, idToken) =>
    needsIdToken(target) ? giveToDbt(await idToken(ID_TOKEN_AUDIENCE)) : {},
  workflowNotes: (target) =>
    target.authenticator === 'externalbrowser'
      ? ['A workflow cannot sign in through a browser: give this target a key pair.']
      : [],
  stagesExternalTables: true,
  open: (context) => (context.unrendered ? undefined : openSnowflake(context)),
  writing: {
    // A transient table can be cloned only as a transient one.
    cloneStatement: (to, from) => `create transient table ${to} clone ${from}`,
    contentQueries,
  },
  throughDbt: {
    needsCompute: true,
    timeZoneQuery: "show parameters like 'TIMEZONE' in session",
    builtInNamespaces: ['snowflake', 'cortex'],
    stamps: readCreationStamps,
    checkModificationTimes: checkLastAltered,
  },
};
