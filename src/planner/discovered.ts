/** Adds to the project what its files do not show: what builds were seen to do, and what functions read. */

import { withValuesBackIn } from '../common/given-values.js';
import { groupBy } from '../common/graph.js';
import type { Doubt } from '../model/doubt.js';
import type { Reading, Relation, UserFunction } from '../model/facts.js';
import { calledNameOf, callKey, relationKey, unmeasuredKey } from '../model/keys.js';
import { addClock, type Input, type Project, type ProjectNode, type SourceInput } from '../model/project.js';
import type { Label } from '../model/reason.js';
import { hasSameHiddenCode, type Observed, succeeded, type Traces } from '../model/trace.js';
import type { BuildGraph } from './build-graph.js';

/** Gives each selected node the reads, writes and calls that its last build was seen to make. */
export function withObserved(project: Project, traces: Traces): Project {
  const selected = new Set(project.scope);
  const inputs = new KnownInputs(project);
  const nodes = project.nodes.map((node): ProjectNode => {
    const trace = selected.has(node.id) ? traces.get(node.key) : undefined;
    if (!trace || !(trace.observed || node.traits.needsLog)) return node;
    const { observed } = trace;
    const vouched = node.policy.reuse === true;
    if (!observed)
      return vouched || !succeeded(trace) ? node : { ...node, doubt: node.doubt ?? { is: 'no-log' } };
    // After an edit, the hooks may write to what they name as well as to what they wrote before.
    const isEdited = !hasSameHiddenCode(node, trace);
    const writes = [...new Set([...observed.writes, ...(isEdited ? (node.writes ?? []) : [])])];
    const loaded = inputs.markWritten(writes, node.name);
    const reads = observed.reads.every(({ parts }) => parts)
      ? observed.reads
      : withValuesBackIn(observed.reads);
    // The address of a file cannot be told once a variable in it has another value.
    const doubt = reads || isEdited ? doubtAfter(observed, loaded) : { is: 'no-log' as const };
    const traits = { ...node.traits };
    if (observed.editsItself) traits.hooksMayEdit = true;
    if (observed.clock)
      addClock(traits, 'clockAtBuild', observed.clock, 'a statement of its hooks or its strategy');
    return {
      ...inputs.addTo(node, reads ?? [], 'log'),
      traits,
      writes,
      edits: observed.edits,
      observedCalls: observed.calls,
      doubt: node.doubt ?? (vouched ? undefined : doubt),
    };
  });
  return { ...project, nodes, externals: inputs.externals() };
}

function doubtAfter({ opaque, appends }: Observed, loaded: SourceInput | undefined): Doubt | undefined {
  if (opaque) return { is: 'opaque-statement' };
  if (appends) return { is: 'hook-appends' };
  return loaded && { is: 'writes-source', source: loaded.name };
}

/** The names to look up: those that the graph's nodes call, and those that its views called when they were built. */
export function calledNames(graph: BuildGraph): string[][] {
  const names = graph.selected().flatMap(callsOf);
  const ofViews = [...graph.keys].map(calledNameOf).filter((parts) => parts !== undefined);
  return [...new Map([...names, ...ofViews].map((parts) => [parts.join('.'), parts])).values()];
}

/** Makes each user-defined function an input of its callers, with all that it reads. */
export function withFunctions(
  graph: BuildGraph,
  functions: Map<string, UserFunction>,
): { project: Project; readings: Map<string, Reading> } {
  const { project } = graph;
  const { location } = project.names;
  const readings = new Map<string, Reading>();
  const inputs = new KnownInputs(project);
  for (const parts of calledNames(graph)) {
    const found = functions.get(parts.join('.'));
    if (!found) continue;
    const key = callKey(location, parts);
    inputs.addExternal({ key, ...functionLabel(parts), literal: true });
    readings.set(key, 'doubt' in found ? found : { data: '', shape: found.definition });
  }
  const nodes = project.nodes.map((node) =>
    callsOf(node).reduce((caller, parts) => {
      const found = functions.get(parts.join('.'));
      if (!found || ('doubt' in found && node.policy.reuse)) return caller;
      const call = { key: callKey(location, parts), sql: '' };
      if ('doubt' in found) return inputs.addTo(caller, [call], 'function');
      const reads = found.reads.map((read) => ({ ...read, key: relationKey(location, read.parts) }));
      const traits = { ...caller.traits };
      if (found.readsClock) addClock(traits, 'clockInSql', 'run', `its call of ${functionLabel(parts).name}`);
      return inputs.addTo({ ...caller, traits }, [call, ...reads], 'function');
    }, node),
  );
  return { project: { ...project, nodes, externals: inputs.externals() }, readings };
}

export function functionLabel(parts: string[]): Label {
  const name = `${parts.join('.')}()`;
  return { id: name, name };
}

export function callsOf({ calls = [], observedCalls = [] }: ProjectNode): string[][] {
  return [...calls, ...observedCalls];
}

class KnownInputs {
  private readonly own: Set<string>;
  private readonly byKey: Map<string, SourceInput>;
  /** By a table's key: the keys of the sources that measure it. */
  private readonly measures: Map<string, SourceInput[]>;

  constructor({ nodes, externals }: Project) {
    this.own = new Set(nodes.map(({ key }) => key));
    this.byKey = new Map(externals.map((external) => [external.key, external]));
    this.measures = groupBy(externals, ({ key }) => unmeasuredKey(key));
  }

  externals(): SourceInput[] {
    return [...this.byKey.values()];
  }

  addExternal(external: SourceInput): void {
    if (!this.byKey.has(external.key)) this.byKey.set(external.key, external);
  }

  addTo(node: ProjectNode, relations: Relation[], found: Input['found']): ProjectNode {
    const inputs = [...node.inputs];
    for (const relation of relations) {
      if (relation.key === node.key || inputs.some(({ key }) => unmeasuredKey(key) === relation.key))
        continue;
      const isOwn = this.own.has(relation.key);
      const { key } = (isOwn ? undefined : this.measures.get(relation.key)?.[0]) ?? relation;
      if (!isOwn) this.addExternal({ key, id: relation.sql, name: relation.sql, relation, literal: true });
      inputs.push(isOwn ? { key, found, unordered: true } : { key, found });
    }
    return { ...node, inputs };
  }

  /** A source that a hook loads changes after its version was read. Returns the first such source. */
  markWritten(keys: string[], model: string): SourceInput | undefined {
    const loaded = keys.flatMap((key) => this.measures.get(key) ?? []).filter(({ vouched }) => !vouched);
    for (const source of loaded)
      this.byKey.set(source.key, { ...source, doubt: source.doubt ?? { is: 'model-hook-writes', model } });
    return loaded[0];
  }
}
