import { hashOf } from '../../../common/hash.js';
import type { RunHooks } from '../../../model/project.js';
import { adapterOf } from '../../../warehouse/index.js';
import type { Manifest } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';

export function readRunHooks({ nodes, metadata }: Manifest, templates: CallGraph): RunHooks | undefined {
  const hooks = Object.values(nodes)
    .filter((node) => node.resource_type === 'operation' && node.package_name === metadata.project_name)
    .sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1))
    .map(({ name, raw_code: text }) => ({ name, closure: templates.closure([text ?? '']) }));
  if (hooks.length === 0) return undefined;
  const closures = hooks.map(({ closure }) => closure);
  const shared = adapterOf(metadata.adapter_type).sharedSettings ?? [];
  const changesSetting = (text: string): boolean =>
    [...text.matchAll(/\b(?:set|pragma)\s+(?:global\s+)?"?(\w+)/gi)].some(([, name = '']) =>
      shared.includes(name.toLowerCase()),
    );
  const settings = hooks
    .filter(({ name, closure }) => name.includes('on-run-start') && closure.texts.some(changesSetting))
    .map(({ closure }) => closure.hash);
  return {
    code: hashOf(
      closures.map(({ hashWithoutEnv, indirect }) => [hashWithoutEnv, indirect?.closure.hashWithoutEnv]),
    ),
    withEnv: hashOf(closures.map(({ hash, indirect }) => [hash, indirect?.hash])),
    perSchema: closures.some((closure) => closure.mentions('schemas', 'database_schemas')) || undefined,
    settings: settings.length > 0 ? hashOf(settings) : undefined,
  };
}
