import { hashText } from '../../../common/hash.js';
import type { ProjectNode } from '../../../model/project.js';
import { parseTemplate } from '../../../parse/jinja/parser.js';
import { normalizePython } from '../../../parse/python/analyze.js';
import { canonicalSql } from '../../../parse/sql/normal-form.js';
import { type Manifest, type ManifestNode, parentsWithInlined } from '../../artifacts/manifest.js';

const ANY_INVOCATION = 'invocation-id';
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIMESTAMP = /\d{4}-\d\d-\d\d([ T][\d:.+]+)?/g;

/** How `run_started_at` prints itself. */
const RUN_STARTED_AT = /\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d\.\d{6}\+00:00/g;

function maskDigits(text: string): string {
  return text.replace(/\d+(\.\d+)?/g, '0');
}

/**
 * A template may print the clock in any format. All digits can be masked where other dependencies cover
 * every other source of digits: the template's text, its settings and the node's properties. It does not
 * cover the answers of the warehouse, so beside those only the clock's own format is masked.
 */
function maskClock(text: string, { traits }: Coded): string {
  if (!traits.printsClock) return text;
  return traits.introspects ? text.replace(RUN_STARTED_AT, maskDigits) : maskDigits(text);
}

type Coded = Pick<ProjectNode, 'language' | 'traits'>;

function maskInvocation(text: string, invocationId: string | null | undefined): string {
  return invocationId ? text.replaceAll(invocationId, ANY_INVOCATION) : text;
}

/** Hashes code that is already in normal form. */
export function hashNormalCode(normal: string, node: Coded, invocationId: string | null | undefined): string {
  return hashText(maskClock(maskInvocation(normal, invocationId), node));
}

/** Canonical SQL with the ids of the node and of its parents in place of their relations. */
export function withIds(canonical: string, node: ManifestNode, manifest: Manifest): string {
  const { nodes, functions, metadata } = manifest;
  const parents = parentsWithInlined(manifest, node).flatMap((id) => nodes[id] ?? functions[id] ?? []);
  const names = [node, ...parents].flatMap(({ unique_id: id, relation_name: name }) =>
    name ? { id, name: canonicalSql(name, metadata.adapter_type) } : [],
  );
  // One name may be the start of another.
  names.sort((a, b) => b.name.length - a.name.length);
  return names.reduce((text, { id, name }) => text.replaceAll(name, () => id), canonical);
}

export function hashOfText(compiled: string, invocationId: string | null | undefined): string {
  return hashText(maskInvocation(compiled, invocationId));
}

export function hashCode(compiled: string, node: Coded, dialect: string, invocationId: string): string {
  const normal = node.language === 'python' ? normalizePython(compiled) : canonicalSql(compiled, dialect);
  return hashNormalCode(normal, node, invocationId);
}

/** Each `config(…)` of the node's template, without its braces. */
export function configCallsOf({ raw_code: template, language }: Partial<ManifestNode>): string[] {
  if (language === 'python' || !template?.includes('config')) return [];
  return parseTemplate(template).flatMap(({ kind, text }) =>
    kind === 'expression' && /^\s*config\s*\(/.test(text) ? text : [],
  );
}

/** `config(post_hook='…' ~ invocation_id)` reaches the manifest rendered. `mask` takes such values out again. */
export function volatileConfig(node: Partial<ManifestNode>): {
  mask: (text: string) => string;
  hasClock: boolean;
} {
  const outsideStrings = configCallsOf(node)
    .join()
    .replace(/"[^"]*"|'[^']*'/g, '');
  const hasClock = /run_started_at|\.(now|utcnow|today)\(/.test(outsideStrings);
  const hasInvocation = outsideStrings.includes('invocation_id');
  const mask = (text: string): string => {
    const stable = hasInvocation ? text.replace(UUID, ANY_INVOCATION) : text;
    return hasClock ? stable.replace(TIMESTAMP, maskDigits) : stable;
  };
  return { mask, hasClock };
}
