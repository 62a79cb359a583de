import { asText } from '../../common/records.js';
import type { Adapter, WorkflowSignIn } from '../adapter.js';
import { plainCopy } from '../shared/copy.js';
import { escapedLiteral } from '../shared/sql-runner.js';
import type { Target } from '../warehouse.js';
import { authenticatorOf, giveIdTokenToDbt, ID_TOKEN_VARIABLE, providerOf } from './connection/tokens.js';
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

function signInOfWorkflow(target: Target): WorkflowSignIn {
  const provider = providerOf(target);
  if (provider === 'AWS') return { needsIdToken: true, cloud: 'aws' };
  if (provider === 'OIDC')
    return {
      needsIdToken: true,
      keys: { token: `{{ env_var('${ID_TOKEN_VARIABLE}', '') }}` },
      supplied: [ID_TOKEN_VARIABLE],
      notes: ["Snowflake's user must trust the subjects of your default branch and of pull requests."],
    };
  if (provider)
    return { notes: [`The provider ${provider} needs a runner in that cloud. On GitHub's own, use OIDC.`] };
  return /^(externalbrowser|sso|\w+_mfa)$/.test(authenticatorOf(target))
    ? { notes: ['A workflow cannot sign in through a browser or with MFA: give this target a key pair.'] }
    : {};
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
  credentialsForDbt: giveIdTokenToDbt,
  signInOfWorkflow,
  stagesExternalTables: true,
  open: (context) => (context.unrendered ? undefined : openSnowflake(context)),
  writing: {
    // A transient table can be cloned only as a transient one.
    cloneStatement: ({ to, from, original }) =>
      `create ${original?.iceberg === 'permanent' ? '' : 'transient '}${original?.iceberg ? 'iceberg ' : ''}table ${to.sql} clone ${from.sql}`,
    // dbt fails a model whose table has another format than its own.
    copyStatement: (copy) => (copy.original?.iceberg ? undefined : plainCopy(copy)),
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
