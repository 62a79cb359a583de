import { asRecord, asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { onFirstUse } from '../shared/on-first-use.js';
import type { Warehouse } from '../warehouse.js';
import { FILE_VARIABLE, giveIdTokenToDbt } from './id-token.js';
import { methodOf, workspaceOf } from './target.js';

export const databricks: Adapter = {
  type: 'databricks',
  mergesByDefault: true,
  macroParent: 'spark',
  enforcedConstraints: ['check', 'not_null'],
  credentialsForDbt: giveIdTokenToDbt,
  signInOfWorkflow(target) {
    if (methodOf(target)?.endsWith('-oidc'))
      return {
        needsIdToken: true,
        keys: { auth_type: 'file-oidc', oidc_token_filepath: undefined },
        supplied: [FILE_VARIABLE],
        notes: [
          'The service principal needs a federation policy that trusts your default branch and pull requests.',
        ],
      };
    const usesBrowser =
      target.auth_type === 'oauth' && !('client_secret' in target || 'azure_client_secret' in target);
    return {
      notes: usesBrowser ? ['A workflow cannot sign in through a browser: use auth_type: file-oidc.'] : [],
    };
  },
  staysAwake: () =>
    'the SQL warehouse, which by default is then billed for 10 more minutes if serverless, or else 45',
  open(context, _dbt, viaDbt) {
    const workspace = workspaceOf(context);
    if (!workspace) return undefined;
    const computeUsed = new Map<string, string>();
    const load = async (): Promise<Warehouse> =>
      (await import('./reader.js')).databricksReader(workspace, context, viaDbt, computeUsed);
    // The API has no sessions, so a view could give other rows here than with the target's session_properties.
    const hasSettings = Object.keys(asRecord(context.target.session_properties)).length > 0;
    return onFirstUse(load, { computeUsed }, [
      'checksums',
      'rowCounts',
      'columnNames',
      'diff',
      'sample',
      'loadTimes',
      'assumptions',
      'idleMinutes',
      ...(hasSettings ? [] : (['contents', 'hashBatches', 'answers'] as const)),
    ]);
  },
  storageOf({ location_root: root, include_full_name_in_path: isFull }, { database, schema, name }) {
    const folder = asText(root);
    return folder && [folder, ...(isFull ? [database, schema] : []), name].join('/');
  },
  writing: { cloneStatement: ({ to, from }) => `create table ${to.sql} shallow clone ${from.sql}` },
  throughDbt: { timeZoneQuery: 'select current_timezone() as name' },
};
