/** On some warehouses, a setting that one hook changes holds for every node that dbt runs after it. */

import { hashOf } from '../../../common/hash.js';
import { adapterOf } from '../../../warehouse/index.js';
import { type Manifest, runnableNodes } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import { hooksOf } from './node-hooks.js';
import { runHookNodes } from './run-hooks.js';

/** A hash of all such hooks, and the ids of the nodes that have one. Undefined if there is none. */
export function findSharedSettings(
  manifest: Manifest,
  templates: CallGraph,
): { hash: string; setBy: string[] } | undefined {
  const shared = adapterOf(manifest.metadata.adapter_type).sharedSettings;
  if (!shared) return undefined;
  const changesSetting = (text: string): boolean =>
    [...text.matchAll(/(?<!\{%-?\s*)\b(?:set|pragma)\s+(?:global\s+)?"?(\w+)/gi)].some(([, name = '']) =>
      shared.includes(name.toLowerCase()),
    );
  const hooks = [
    ...runHookNodes(manifest)
      .filter(({ name }) => name.includes('on-run-start'))
      .map(({ raw_code: sql }) => ({ id: undefined, sql: sql ?? '' })),
    ...runnableNodes(manifest).flatMap(({ unique_id: id, config }) =>
      hooksOf(config ?? {}).map(({ sql }) => ({ id, sql })),
    ),
  ];
  const sqls = new Set(hooks.map(({ sql }) => sql));
  const setting = [...sqls].filter((sql) => templates.closure([sql]).texts.some(changesSetting));
  if (setting.length === 0) return undefined;
  const setBy = hooks.flatMap(({ id, sql }) => (id && setting.includes(sql) ? id : []));
  return { hash: hashOf(setting.map((sql) => templates.closure([sql]).hash).sort()), setBy };
}
