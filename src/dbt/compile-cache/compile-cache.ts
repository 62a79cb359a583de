import { gunzipSync, gzipSync } from 'node:zlib';
import { DAY_MS } from '../../common/duration.js';
import { hideValues, withValuesBack } from '../../common/given-values.js';
import { hashOf, hashText } from '../../common/hash.js';
import { VERSION } from '../../common/product.js';
import { asRecord, isRecord } from '../../common/records.js';
import { redact } from '../../common/secrets.js';
import type { Question } from '../../model/facts.js';
import type { Project } from '../../model/project.js';
import { addEnvValues } from '../config/variables.js';
import type { CodeFacts } from '../project/code/code-facts.js';
import type { Analysed } from '../project/project-reader.js';
import type { CompileInputs } from './compile-inputs.js';
import type { ReadNames } from './compile-keys.js';

export interface CachedNode {
  facts: CodeFacts;
  /** Epoch milliseconds. */
  compiledAt: number;
  /** What the plugin saw its template read. While `CompileKeys.of` gives `key` for that, no edit has changed its SQL. */
  read?: ReadNames;
  key?: string;
  /** The environment variables that it read by computed names, and a hash of their values. */
  env?: { names: string[]; hash: string };
  /** The ids of the parents that it asked the warehouse about, if it asked about nothing else. */
  askedAbout?: string[];
  /** Its SQL may change at any time, so every run compiles it. */
  volatile?: boolean;
  /** What its template asked the warehouse. `answer` is a hash, and is absent where it is not known what dbt was told. */
  questions?: (Question & { answer?: string })[];
}

/** What planning needs from a compile, kept beside the state. It holds hashes, names and the templates' questions, and no model's SQL. */
export interface CompileCache {
  inputs: CompileInputs;
  /** Of the last full compile. Epoch milliseconds. */
  compiledAt: number;
  project: Project;
  nodes: Record<string, CachedNode>;
  normalHashes: Analysed['normalHashes'];
  /** In a deferred job, whose `project.scope` is what it builds. */
  deferral?: { selected: string[]; rendered: string[]; difference: string };
  /** dbt was seen not to run the plugin, so a build need not try it. */
  lacksPlugin?: boolean;
  /** Why dbt must parse the project on every run. */
  needsParse?: string;
}

export function computedEnvNames(nodes: CompileCache['nodes']): string[] {
  return Object.values(nodes).flatMap(({ env }) => env?.names ?? []);
}

export function hasExpired({ compiledAt }: CompileCache, now: number): boolean {
  return Math.abs(now - compiledAt) >= DAY_MS;
}

/** A file's address or a loaded_at query can hold a secret, or a value that cannot be masked. Such a cache is not stored. */
export function quotesSecret(cache: CompileCache): boolean {
  const quoted = [
    ...cache.project.externals.flatMap(({ query, relation, name }) => [
      query ?? '',
      relation?.parts ? '' : name + (relation?.sql ?? ''),
    ]),
    ...Object.values(cache.nodes).flatMap(({ facts }) => [
      ...facts.files,
      ...facts.opaque.map(({ name }) => name),
    ]),
    ...cache.project.nodes.map(({ relation }) => relation?.lastsIn?.location ?? ''),
    ...cache.project.nodes.map(({ doubt }) => Object.values(doubt ?? {}).join('\n')),
  ].join('\n');
  return redact(quoted) !== quoted || cache.project.externals.some(({ isPrivate }) => isPrivate);
}

/** dbt's error may quote the SQL. A node that failed is compiled again by the next run, which gets the error anew. */
function withoutPrivateText(this: unknown, key: string, value: unknown): unknown {
  if (key === 'doubt' && asRecord(value).is === 'compile-failed') return { is: 'not-compiled' };
  return hideValues.call(this, key, value);
}

const PACKED = ['uses', 'query'] as const;

interface Stored {
  statewise: string;
  gzip: string;
  /** The packed parts of outlines are most of a wide project's cache. Each is needed twice in `gzip`, which has only its place here. */
  outlines: string[];
  checksum: string;
}

export function encodeCache(cache: CompileCache | undefined): Buffer {
  const places = new Map<string, number>();
  const placeOf = (packed: string): number => places.get(packed) ?? places.set(packed, places.size).size - 1;
  const json = JSON.stringify(cache ?? null, function (this: unknown, key, value: unknown) {
    if (key !== 'outline' || !isRecord(value)) return withoutPrivateText.call(this, key, value);
    return { ...value, ...Object.fromEntries(PACKED.map((part) => [part, placeOf(String(value[part]))])) };
  });
  const outlines = [...places.keys()];
  const gzip = gzipSync(json, { level: 1 }).toString('base64');
  const stored: Stored = { statewise: VERSION, gzip, outlines, checksum: hashOf(outlines.map(hashText)) };
  return Buffer.from(JSON.stringify(stored));
}

/** A cache that cannot be read is no error: the project is compiled instead. */
export function decodeCache(content: Buffer, env: NodeJS.ProcessEnv): CompileCache | undefined {
  try {
    // This checksum and gzip's stand in for a schema: the cache is either as we wrote it, or not used.
    const { statewise, gzip, outlines, checksum } = JSON.parse(content.toString()) as Stored;
    if (statewise !== VERSION || checksum !== hashOf(outlines.map(hashText))) return undefined;
    const stored = gunzipSync(Buffer.from(gzip, 'base64')).toString();
    let cache = JSON.parse(stored) as CompileCache;
    // The packages that read some of these variables may not be installed yet.
    addEnvValues([...cache.inputs.envNames, ...computedEnvNames(cache.nodes)], env);
    const whole = withValuesBack(stored);
    if (whole !== stored) cache = JSON.parse(whole ?? '') as CompileCache;
    for (const { outline } of [
      ...cache.project.nodes.flatMap((node) => [node, node.batching ?? []].flat()),
      ...Object.values(cache.nodes).map(({ facts }) => facts),
    ])
      if (outline) for (const part of PACKED) outline[part] = outlines[Number(outline[part])] ?? '';
    return cache;
  } catch {
    return undefined;
  }
}
