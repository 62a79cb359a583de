import { gunzipSync, gzipSync } from 'node:zlib';
import { VERSION } from '../../common/product.js';
import { redact } from '../../common/secrets.js';
import { periodOf } from '../../planner/clock.js';
import type { Project } from '../../model/project.js';
import type { Traces } from '../../model/trace.js';
import type { CompileInputs } from './compile-inputs.js';
import type { CodeFacts } from '../project/node-code.js';

export interface NodeMemo {
  /** From CompileKeys. */
  key: string;
  facts: CodeFacts;
  /** Epoch milliseconds. */
  compiledAt: number;
  /** Other files than its own that its SQL comes from. */
  files?: string[];
  readsSettings?: boolean;
  /** It may compile otherwise at any time. */
  volatile?: boolean;
}

/** What planning needs from a compile, kept beside the state. It holds hashes and names, and no model's SQL. */
export interface Memo {
  inputs: CompileInputs;
  /** Of the last full compile. Epoch milliseconds. */
  compiledAt: number;
  project: Project;
  /** While it holds, so does the project's scope. Absent when everything is selected. */
  graph?: string;
  nodes: Record<string, NodeMemo>;
  /** Why dbt must parse the project on every run. */
  needsParse?: string;
}

const LIFETIME_MS = 86_400_000;

export function hasExpired({ compiledAt }: Memo, now: number): boolean {
  return Math.abs(now - compiledAt) >= LIFETIME_MS;
}

/** The selected nodes that may compile otherwise now, though no file or setting has changed. */
export function driftedNodes({ project, nodes }: Memo, traces: Traces, now: number): string[] {
  const selected = new Set(project.scope);
  return project.nodes
    .filter(({ id, key, type, traits, policy, fingerprint }) => {
      if (!selected.has(id) || type === 'seed' || type === 'unit_test') return false;
      const memo = nodes[id];
      if (!memo || memo.volatile) return true;
      const grain = policy.clock === 'ignore' ? 'day' : (policy.clock ?? 'day');
      if (traits.printsClock && periodOf(memo.compiledAt, grain, 'UTC') !== periodOf(now, grain, 'UTC'))
        return true;
      const trace = traces.get(key);
      const isLive = traits.flips || traits.introspects || traits.printsClock;
      // Its last build saw other code than the compile before it, as an incremental model's first build does.
      return (
        isLive &&
        (!trace || (trace.fingerprint.code !== fingerprint.code && memo.compiledAt <= trace.builtAt))
      );
    })
    .map(({ id }) => id);
}

/** Undefined when the memo would quote a secret, as a file's address or a loaded_at query can. */
export function encodeMemo(memo: Memo): Buffer | undefined {
  const quoted = [
    ...memo.project.externals.flatMap(({ query, relation, name }) => [
      query ?? '',
      relation?.parts ? '' : name + (relation?.sql ?? ''),
    ]),
    ...Object.values(memo.nodes).flatMap(({ facts }) => [...facts.files, ...facts.opaque]),
    ...memo.project.nodes.map(({ doubt }) => doubt?.why ?? ''),
  ].join('\n');
  if (redact(quoted) !== quoted) return undefined;
  // gzip's checksum stands in for a schema: the memo is either as we wrote it, or not used.
  return Buffer.from(
    JSON.stringify({
      statewise: VERSION,
      gzip: gzipSync(JSON.stringify(memo), { level: 1 }).toString('base64'),
    }),
  );
}

/** A memo that cannot be read is no error: the project is compiled instead. */
export function decodeMemo(content: Buffer): Memo | undefined {
  try {
    const { statewise, gzip } = JSON.parse(content.toString()) as { statewise: string; gzip: string };
    return statewise === VERSION
      ? (JSON.parse(gunzipSync(Buffer.from(gzip, 'base64')).toString()) as Memo)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Takes over what `fresh` compiled again from the same templates. */
export function amended(memo: Memo, fresh: Memo): Memo {
  const renewed = Object.entries(fresh.nodes).filter(([id, { key }]) => (memo.nodes[id]?.key ?? key) === key);
  const ids = new Set(renewed.map(([id]) => id));
  const nodes = new Map(fresh.project.nodes.filter(({ id }) => ids.has(id)).map((node) => [node.id, node]));
  const externals = new Map(
    [...fresh.project.externals, ...memo.project.externals].map((external) => [external.key, external]),
  );
  const project = {
    ...memo.project,
    nodes: memo.project.nodes.map((node) => nodes.get(node.id) ?? node),
    externals: [...externals.values()],
  };
  return { ...memo, project, nodes: { ...memo.nodes, ...Object.fromEntries(renewed) } };
}
