import { withValuesHidden } from '../../common/given-values.js';
import { groupBy, reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import type { Catalog, Facts, Relation } from '../../model/facts.js';
import { calledNameOf, unmeasuredKey } from '../../model/keys.js';
import { addsToRows, isLog, isTest, keepsTable, type ProjectNode, quickest } from '../../model/project.js';
import {
  type Observed,
  passesThrough,
  type RunHookInputs,
  succeeded,
  type Trace,
  type Traces,
  wasWrittenSince,
} from '../../model/trace.js';
import { type BuildGraph, isIntact } from '../build-graph.js';
import { isDecorated, isReplaced, undoesHook } from '../schedule/hook-targets.js';
import { versionForRunHooks } from '../schedule/run-hooks.js';
import { decorationsAfter } from './decorations.js';
import { stampOf, stillThere } from './traces-after.js';

export interface HookWrites {
  /** The traces that the build left, which this completes. */
  written: Traces;
  /** Undefined when there is no log. */
  ofRunHooks?: Observed;
  haveHooksFailed?: boolean;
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
  { written, ofRunHooks, haveHooksFailed, facts, after, buildId }: HookWrites,
): Set<string> {
  const hooks = graph.project.runHooks;
  const built = new Map(written);
  const ofNodes = groupBy([...built.keys()], (key) => built.get(key)?.observed?.writes ?? []);
  const opaque = [...built].filter(([key, trace]) => mayWriteAnywhere(trace, graph.nodes.get(key), facts));
  const missed = new Set<string>();
  const { takenBack, kept: decorations } = decorationsAfter(graph, built, ofRunHooks);
  let isUnsettled = hooks?.mayDifferAgain === true && !graph.runHookTrace;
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
        // Any table may have a column of that type, and any view may call that function.
        (ofRunHooks.cascades === true && !isTest(node) && isReplaced(node)) ||
        (isUnexplained && mayWriteAnywhere({ observed: ofRunHooks }, undefined, facts)) ||
        (earlier?.runHooksWrote === true &&
          earlier.dependencies['run-hooks'] === hooks?.code &&
          ofRunHooks.opaque === true));
    const isWritten = byRunHooks || ofNodes.has(key) || (isUnexplained && opaque.length > 0);
    let trace = written.get(key) ?? (isKept && isWritten ? earlier : undefined);
    if (!trace && isKept && isReplaced(node) && isDecorated(node, takenBack)) {
      written.set(key, { ...earlier, dependencies: { ...earlier.dependencies, 'owed:taken-back': buildId } });
      missed.add(node.id);
    }
    if (!trace) continue;
    trace = withRunHooks(graph, node, trace, byRunHooks);
    if (byRunHooks)
      trace = withReads(
        trace,
        ofRunHooks.reads.filter((read) => !graph.nodes.has(read.key)),
      );
    // A hook that is new may have added a column to a table that builds keep, on which the next build fails.
    if (byRunHooks && keepsTable(node) && earlier && earlier.dependencies['run-hooks'] !== hooks?.code)
      trace = {
        ...trace,
        isIdempotent: undefined,
        version: { ...trace.version, created: hashOf(buildId, key) },
      };
    if (isWritten && !isReplaced(node) && entry) {
      const hooked = hashOf(buildId, key);
      // Its readers ran before the hook, so the next run builds them, unless the rows are seen to be as before.
      const isAsBefore = own ? own.version.data === earlier?.version.data : !hasMoved;
      const data =
        isAsBefore || isLog(node) || !addsToRows(node) ? trace.version.data : hashOf(hooked, 'rows');
      isUnsettled ||= byRunHooks === true && data !== trace.version.data;
      trace = { ...trace, stamp: stampOf(entry, after), version: { ...trace.version, hooked, data } };
    } else if (isWritten && !own) missed.add(node.id);
    written.set(key, trace);
    const [writer, ...others] = ofNodes.get(key) ?? [];
    if (writer && others.length === 0 && !byRunHooks) consumeOwnEdit(written, writer, node);
  }
  // Any one trace can stand for the hooks, and the latest such trace counts.
  const [key, trace] = [...written].findLast(([each, its]) => built.has(each) && succeeded(its)) ?? [];
  if (key && trace && (hooks || haveHooksFailed || graph.runHookTrace || takenBack.length > 0)) {
    const inputs = inputsOfRunHooks(graph, { written, facts }, hooks && ofRunHooks);
    const outside = stillThere(ofRunHooks?.outside, after);
    const ending = { outside, isUnsettled: isUnsettled || undefined, failed: haveHooksFailed || undefined };
    written.set(key, { ...trace, runHookInputs: { ...inputs, ...ending, decorations } });
  }
  return missed;
}

/** A view stands for all that is beneath it. */
function inputsOfRunHooks(
  graph: BuildGraph,
  { written, facts }: Pick<HookWrites, 'written' | 'facts'>,
  { reads, clock, opaque, appends }: Observed = { reads: [], writes: [] },
): RunHookInputs {
  const { nodes, externals } = graph;
  const traces = new Map([...graph.traces, ...written]);
  const sources = new Map([...externals.values()].map((source) => [unmeasuredKey(source.key), source]));
  const named = new Map(reads.map((read) => [sources.get(read.key)?.key ?? read.key, read]));
  const isView = (key: string): boolean => nodes.has(key) && passesThrough(traces.get(key)?.kind);
  const keys = [...reachable(named.keys(), (key) => (isView(key) ? graph.inputsOf(key) : []))];
  return {
    reads: keys.flatMap((key) => {
      const relation = named.get(key) ?? graph.relationOf(key);
      // A source that is in doubt has no version, and has the nodes that read it built anyway.
      if (!relation || isView(key) || externals.get(key)?.doubt || externals.get(key)?.isPrivate) return [];
      const { sql, parts } = relation;
      return {
        key,
        sql: parts ? sql : withValuesHidden(sql),
        parts,
        data: versionForRunHooks({ nodes, traces }, facts, key),
      };
    }),
    clock: quickest([
      clock,
      ...keys
        .filter(isView)
        .map((key) => traces.get(key)?.clock)
        .filter((pace) => pace !== 'stamp'),
    ]),
    opaque: opaque ?? appends,
  };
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
  written.set(writerKey, {
    ...writer,
    consumed: { ...writer.consumed, [table.key]: { ...read, hooked } },
  });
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
  return Boolean(observed.opaque || observed.calls || observed.cascades || callsUnfollowed);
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
