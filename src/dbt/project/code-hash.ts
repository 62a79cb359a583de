import { hashText } from '../../common/hash.js';
import type { ProjectNode } from '../../model/project.js';
import { normalizePython } from '../../parse/python/analyze.js';
import { normalizeSql } from '../../parse/sql/normal-form.js';
import type { ManifestNode } from '../artifacts/manifest.js';

const ANY_INVOCATION = 'invocation-id';
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIMESTAMP = /\d{4}-\d\d-\d\d([ T][\d:.+]+)?/g;

/**
 * A template that reads the clock may print it in any format, so all digits are masked. The template's
 * own hash is then part of the fingerprint, and notices edits to digits.
 */
function maskClock(text: string): string {
  return text.replace(/\d+(\.\d+)?/g, '0');
}

type Coded = Pick<ProjectNode, 'language' | 'traits'>;

/** Hashes code that is already in normal form. */
export function hashNormalCode(normal: string, node: Coded, invocationId: string | null | undefined): string {
  const stable = invocationId ? normal.replaceAll(invocationId, ANY_INVOCATION) : normal;
  return hashText(node.traits.printsClock ? maskClock(stable) : stable);
}

export function hashCode(compiled: string, node: Coded, dialect: string, invocationId: string): string {
  const normal = node.language === 'python' ? normalizePython(compiled) : normalizeSql(compiled, dialect);
  return hashNormalCode(normal, node, invocationId);
}

/** `config(post_hook='…' ~ invocation_id)` reaches the manifest rendered. `mask` takes such values out again. */
export function volatileConfig(node: ManifestNode): { mask: (text: string) => string; hasClock: boolean } {
  const configCall = /\{\{-?\s*config\s*\([^]*?\)\s*-?\}\}/.exec(node.raw_code ?? '')?.[0] ?? '';
  const outsideStrings = configCall.replace(/"[^"]*"|'[^']*'/g, '');
  const hasClock = /run_started_at|\.(now|utcnow|today)\(/.test(outsideStrings);
  const hasInvocation = outsideStrings.includes('invocation_id');
  const mask = (text: string): string => {
    const stable = hasInvocation ? text.replace(UUID, ANY_INVOCATION) : text;
    return hasClock ? stable.replace(TIMESTAMP, maskClock) : stable;
  };
  return { mask, hasClock };
}
