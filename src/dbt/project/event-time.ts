/** The inputs that dbt filters to the batch of a microbatch model. */

import { asText } from '../../common/records.js';
import { jinjaTokens, parseTemplate } from '../../parse/jinja/parser.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { splitName } from '../../parse/sql/names.js';
import { isEphemeral, type Manifest, type ManifestNode, type ManifestSource } from '../artifacts/manifest.js';

type Parent = ManifestNode | ManifestSource;

/** An ephemeral model has no rows to hash, and what it reads is not filtered. */
export function parentsWithEventTime({ nodes, sources }: Manifest, node: ManifestNode): Parent[] {
  return [...new Set(node.depends_on?.nodes)].flatMap((id) => {
    const parent = nodes[id] ?? sources[id];
    return parent && asText(parent.config?.event_time) && !isEphemeral(nodes[id]) ? parent : [];
  });
}

export const nameOf = (parent: Parent): string =>
  'source_name' in parent ? `${parent.source_name}.${parent.name}` : parent.name;

/**
 * The name of an input that the compiled SQL may read past dbt's filter. Only a plain `{{ ref(…) }}` or `{{ source(…) }}`
 * is known to have the filter, so the SQL must name the input just as often as the template has one of those.
 */
export function unfilteredParent(
  manifest: Manifest,
  node: ManifestNode,
  compiled: string,
): string | undefined {
  const dialect = manifest.metadata.adapter_type;
  const printed = parseTemplate(node.raw_code ?? '')
    .flatMap(({ kind, text }) => (kind === 'expression' ? jinjaTokens(text).join(' ') : []))
    .filter((call) => /^(?:ref|source) \([^()]*\)$/.test(call))
    .map((call) => `.${[...call.matchAll(/(?<!= )['"]([^'" ,]+)['"]/g)].map(([, name]) => name).join('.')}`);
  const parent = parentsWithEventTime(manifest, node).find((each) => {
    const around = compiled.split(each.relation_name ?? '');
    const own = splitName(each.relation_name ?? '', dialect) ?? [];
    const isSpelledOtherwise = analyzeSql(around.join('filtered_input'), dialect).relations.some(
      ({ parts }) => parts.every((part, at) => part === own.at(at - parts.length)),
    );
    return (
      isSpelledOtherwise ||
      around.length - 1 > printed.filter((name) => name.endsWith(`.${nameOf(each)}`)).length
    );
  });
  return parent && nameOf(parent);
}
