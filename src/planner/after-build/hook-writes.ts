import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import type { Catalog, Facts, Relation } from '../../model/facts.js';
import { calledNameOf, unmeasuredKey } from '../../model/keys.js';
import type { ProjectNode } from '../../model/project.js';
import { type Observed, succeeded, type Trace, type Traces, wasWrittenSince } from '../../model/trace.js';
import { type BuildGraph, isIntact } from '../build-graph.js';
import { isReplaced, undoesHook } from '../schedule/built-together.js';
import { versionForRunHooks } from '../schedule/run-hooks.js';
import { stampOf } from './traces-after.js';

export interface HookWrites {
  /** The traces that the build left, which this completes. */
  written: Traces;
  /** Undefined when there is no log. */
  ofRunHooks?: Observed;
  facts: Facts;
  after: Catalog;
  /** New for each dbt command. */
  buildId: string;
}

/**
 * A write by this run's own hooks is not an outside write. Notes each in the traces, and gives the ids of
 * the nodes that plain dbt would have built before that hook ran, and that this run did not.
 */
export function recordHookWrites(
  graph: BuildGraph,
  { written, ofRunHooks, facts, after, buildId }: HookWrites,
): Set<string> {
  const hooks = graph.project.runHooks;
  const built = new Map(written);
  const ofNodes = groupBy([...built.keys()], (key) => built.get(key)?.observed?.writes ?? []);
  const opaque = [...built].filter(([key, trace]) => mayWriteAnywhere(trace, graph.nodes.get(key), facts));
  const missed = new Set<string>();
  for (const node of graph.selected()) {
    const { key } = node;
    const earlier = graph.traces.get(key);
    const [own, entry] = [built.get(key), after.entries.get(key)];
    const isKept = !own && isIntact(node, earlier, facts);
    // What a procedure writes shows only in the stamps of the tables that this run did not build.
    const hasMoved = isKept && earlier.stamp && entry && wasWrittenSince(earlier.stamp, entry, after.reader);
    const isUnexplained = hasMoved && !ofNodes.has(key) && !ofRunHooks?.writes.includes(key);
    for (const [writer, trace] of isUnexplained ? opaque : [])
      written.set(writer, withWrite(written.get(writer) ?? trace, key));
    const byRunHooks =
      ofRunHooks &&
      (ofRunHooks.writes.includes(key) ||
        (isUnexplained && mayWriteAnywhere({ observed: ofRunHooks }, undefined, facts)) ||
        (earlier?.runHooksWrote === true &&
          earlier.dependencies['run-hooks'] === hooks?.code &&
          ofRunHooks.opaque === true));
    const isWritten = byRunHooks || ofNodes.has(key) || (isUnexplained && opaque.length > 0);
    let trace = written.get(key) ?? (isKept && isWritten ? earlier : undefined);
    if (!trace) continue;
    trace = withRunHooks(graph, node, trace, byRunHooks);
    if (byRunHooks)
      trace = withReads(
        trace,
        ofRunHooks.reads.filter((read) => !graph.nodes.has(read.key)),
      );
    if (isWritten && !isReplaced(node) && entry)
      trace = {
        ...trace,
        stamp: stampOf(entry, after),
        version: { ...trace.version, hooked: hashOf(buildId, key) },
      };
    else if (isWritten && !own) missed.add(node.id);
    written.set(key, trace);
    const [writer, ...others] = ofNodes.get(key) ?? [];
    if (writer && others.length === 0 && !byRunHooks) consumeOwnEdit(written, writer, node);
  }
  if (hooks && ofRunHooks) noteRunHookInputs(graph, [...built.keys()], { written, facts }, ofRunHooks);
  return missed;
}

/** Any one trace of a node that `ran` can say what the run's hooks read. */
function noteRunHookInputs(
  { nodes, externals }: BuildGraph,
  ran: string[],
  { written, facts }: Pick<HookWrites, 'written' | 'facts'>,
  { reads, clock, opaque }: Observed,
): void {
  const key = ran.findLast((each) => succeeded(written.get(each) as Trace));
  const trace = written.get(key ?? '');
  if (!key || !trace) return;
  const sources = new Map([...externals.values()].map((source) => [unmeasuredKey(source.key), source]));
  const inputs = reads.flatMap((read) => {
    const source = sources.get(read.key);
    // A source that is in doubt has no version. A file that a hook reads is one that it loads.
    if (nodes.has(read.key) || !read.parts || source?.doubt) return [];
    const { key: measured } = source ?? read;
    return { ...read, key: measured, data: versionForRunHooks(facts, measured) };
  });
  written.set(key, { ...trace, runHookInputs: { reads: inputs, clock, opaque } });
}

/** `writes` says whether the run's hooks wrote to the node, and is undefined when there is no log. */
function withRunHooks(
  { project }: BuildGraph,
  node: ProjectNode,
  trace: Trace,
  writes: boolean | undefined,
): Trace {
  const hooks = project.runHooks;
  if (!hooks && !writes && !node.traits.runHooksWrite) return trace;
  const ran = { 'run-hooks': hooks?.code, 'run-hooks:with-env': writes ? hooks?.withEnv : undefined };
  return { ...trace, dependencies: { ...trace.dependencies, ...ran }, runHooksWrote: writes };
}

/**
 * Say that a hook of `orders` deletes from its parent `staged`. That must not count as new data for `orders`: the
 * two are always built together, so `orders` would read `staged` as it is before the delete again.
 */
function consumeOwnEdit(written: Traces, writerKey: string, table: ProjectNode): void {
  const writer = written.get(writerKey);
  const read = writer?.consumed[table.key];
  if (!writer || !read || !undoesHook(table, writer.observed?.edits)) return;
  const hooked = written.get(table.key)?.version.hooked;
  written.set(writerKey, { ...writer, consumed: { ...writer.consumed, [table.key]: { ...read, hooked } } });
}

function mayWriteAnywhere(
  { observed }: Pick<Trace, 'observed'>,
  node: ProjectNode | undefined,
  { readings }: Facts,
): boolean {
  if (!observed) return node?.traits.needsLog === true;
  const callsUnfollowed = node?.inputs.some(
    ({ key }) => calledNameOf(key) && 'doubt' in (readings.get(key) ?? {}),
  );
  return Boolean(observed.opaque || observed.calls || callsUnfollowed);
}

function withWrite(trace: Trace, key: string): Trace {
  const { observed = { reads: [], writes: [], opaque: true } } = trace;
  return { ...trace, observed: { ...observed, writes: [...observed.writes, key] } };
}

function withReads(trace: Trace, reads: Relation[]): Trace {
  if (reads.length === 0) return trace;
  const { observed = { reads: [], writes: [] } } = trace;
  const all = new Map([...observed.reads, ...reads].map((read) => [read.key, read]));
  return { ...trace, observed: { ...observed, reads: [...all.values()] } };
}
