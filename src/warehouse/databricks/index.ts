import { asRecord, asText } from '../../common/records.js';
import type { Adapter } from '../adapter.js';
import { onFirstUse } from '../shared/on-first-use.js';
import type { Warehouse } from '../warehouse.js';
import { giveIdTokenToDbt, workspaceOf } from './target.js';

export const databricks: Adapter = {
  type: 'databricks',
  mergesByDefault: true,
  macroParent: 'spark',
  enforcedConstraints: ['check', 'not_null'],
  credentialsForDbt: giveIdTokenToDbt,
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
      ...(hasSettings ? [] : (['contents'] as const)),
    ]);
  },
  storageOf({ location_root: root, include_full_name_in_path: isFull }, { database, schema, name }) {
    const folder = asText(root);
    return folder && [folder, ...(isFull ? [database, schema] : []), name].join('/');
  },
  writing: { cloneStatement: (to, from) => `create table ${to} shallow clone ${from}` },
  throughDbt: { timeZoneQuery: 'select current_timezone() as name' },
};
