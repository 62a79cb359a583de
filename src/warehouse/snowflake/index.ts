import { asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { giveToDbt, ID_TOKEN_AUDIENCE, needsIdToken } from './connection/tokens.js';
import { openSnowflake } from './reader.js';
import { checkLastAltered, readCreationStamps } from './through-dbt.js';

export const snowflake: Adapter = {
  type: 'snowflake',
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
  // A transient table can be cloned only as a transient one.
  writing: { cloneStatement: (to, from) => `create transient table ${to} clone ${from}` },
  throughDbt: {
    needsCompute: true,
    timeZoneQuery: "show parameters like 'TIMEZONE' in session",
    builtInNamespaces: ['snowflake', 'cortex'],
    stamps: readCreationStamps,
    checkModificationTimes: checkLastAltered,
  },
};
