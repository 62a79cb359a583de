import { reachable } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import type { Doubt } from '../model/doubt.js';
import type { Facts } from '../model/facts.js';
import type { Fingerprint, Grain, ProjectNode } from '../model/project.js';
import { passesThrough, readThrough, type Trace, UNKNOWN_VERSION, type Version } from '../model/trace.js';
import { type BuildGraph, isIntact } from './build-graph.js';
import { defaultGrain, finestGrain } from './clock.js';
import { hasSameLogic, ownVersion } from './fingerprint.js';

/** What a reader of a relation gets. */
export interface InputVersion {
  version: Version;
  /** Its data version cannot be known, because of the input with this key. */
  unknown?: { key: string; doubt: Doubt };
  /** A view, here or above, reads the clock whenever it is queried. */
  clock?: Grain;
  /** One of those views has no `clock` setting. */
  clockUnpaced?: boolean;
  reshapes?: boolean;
  /** When recording: when dbt finished the last build that this version rests on. */
  readyAt?: number;
}

type Part = 'logic' | 'shape' | 'data';

export type InputVersions = Map<string, InputVersion>;

function unknownBecause(key: string, doubt: Doubt = { is: 'behind-unselected-view' }): InputVersion {
  return { version: UNKNOWN_VERSION, unknown: { key, doubt } };
}

/**
 * Follows versions down the graph. Planning and recording share it, so that what a plan predicts
 * is what the record stores. Nodes must be settled in the graph's order.
 */
export class Versions {
  private readonly settled: InputVersions = new Map();
  /** The keys of the nodes that this run builds, so far. */
  private readonly rebuilt = new Set<string>();

  constructor(
    private readonly graph: BuildGraph,
    private readonly facts: Facts,
  ) {}

  /** The current version of each key. What cannot be read now counts as unchanged since `trace`. */
  of(keys: string[], trace: Trace | undefined): InputVersions {
    return new Map(
      keys.map((key) => {
        const current = this.settled.get(key) ?? this.unsettled(key);
        const { logic, shape, data, hooked } = current.version;
        const earlier = trace?.consumed[key] ?? UNKNOWN_VERSION;
        const version: Version = { logic: logic || earlier.logic, shape: shape || earlier.shape, data };
        if (hooked) version.hooked = hooked;
        return [key, Object.assign({}, current, { version })];
      }),
    );
  }

  /** The node stays as the warehouse has it. */
  keep(node: ProjectNode): void {
    const trace = this.graph.traces.get(node.key);
    if (isIntact(node, trace, this.facts)) this.follow(node, trace, 0);
    else this.settled.set(node.key, this.invalidatedByThisRun(node) ?? this.observed(node.key));
  }

  /** This run builds the node, and leaves it as `trace` describes it. */
  settle(node: ProjectNode, trace: Trace, readyAt = 0): void {
    this.rebuilt.add(node.key);
    this.follow(node, trace, readyAt);
  }

  /** The node was touched, and what it holds now is not known. */
  markUnknown(node: ProjectNode): void {
    this.rebuilt.add(node.key);
    this.settled.set(node.key, unknownBecause(node.key));
  }

  /** The trace that a successful build of the node leaves. `buildId` is new for each build. */
  traceOfBuild(
    node: ProjectNode,
    fingerprint: Fingerprint,
    inputs: InputVersions,
    buildId: string,
    now: number,
  ): Trace {
    const consumed = [...inputs]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, { version, unknown }]): [string, Version] => [
        key,
        unknown ? { ...version, data: '' } : version,
      ]);
    // An input that is found later must not make the node's logic seem to change.
    const found = new Set(node.inputs.flatMap(({ key, found: by }) => (by ? [key] : [])));
    const part = (name: Part): string[] =>
      consumed.flatMap(([key, version]) => (found.has(key) ? [] : [version[name]]));
    const { project, traces } = this.graph;
    const own = ownVersion(node, fingerprint, project);
    const earlier = traces.get(node.key);
    // The same holds for a name that shows only once the template compiles, or that its queries gave.
    const keepsLogic =
      earlier !== undefined &&
      hasSameLogic(project, node, earlier, fingerprint) &&
      consumed.every(([key, now]) => found.has(key) || (earlier.consumed[key] ?? now).logic === now.logic);
    const logic = keepsLogic ? earlier.version.logic : hashOf(own.logic, part('logic'));
    // The shape may stem from an earlier rendering of the same template.
    const keepsShape =
      earlier !== undefined &&
      ownVersion(node, earlier.fingerprint, project).shape === own.shape &&
      consumed.every(([key, now]) => found.has(key) || earlier.consumed[key]?.shape === now.shape);
    const shape = keepsShape ? earlier.version.shape : hashOf(own.shape, part('shape'));
    const { traits } = node;
    const reshapes =
      traits.reshapes || (traits.selectsStar && [...inputs.values()].some((input) => input.reshapes));
    const renewsData = traits.holdsData || traits.clockAtBuild;
    const data = renewsData ? hashOf(buildId, node.key) : reshapes ? hashOf(part('data')) : '';
    const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
    const literals = consumed.flatMap(([key]) => {
      const external = this.graph.externals.get(key);
      return external?.literal && external.relation?.parts ? [external.relation] : [];
    });
    return {
      id: node.id,
      project: project.name,
      status: 'success',
      fingerprint,
      version: { logic, shape, data },
      consumed: Object.fromEntries(consumed),
      builtAt: now,
      seconds: 0,
      seenAt: now,
      kind,
      clock: traits.clockInSql ? defaultGrain(node) : undefined,
      reshapes: reshapes || undefined,
      literals: literals.length > 0 ? literals : undefined,
    };
  }

  private follow(node: ProjectNode, trace: Trace, readyAt: number): void {
    const current: InputVersion = { version: trace.version, reshapes: trace.reshapes, readyAt };
    if (node.traits.selfRefreshing) {
      const { version, unknown } = this.observed(node.key);
      current.version = { ...trace.version, data: hashOf(trace.version.data, version.data) };
      current.unknown = unknown;
    } else if (passesThrough(trace.kind)) {
      const inputs = [...this.of(readThrough(trace).sort(), trace).values()];
      const merged = (part: Part): string =>
        hashOf(trace.version[part], ...inputs.map((input) => input.version[part]));
      current.version = { logic: merged('logic'), shape: merged('shape'), data: merged('data') };
      if (inputs.some(({ version }) => version.hooked))
        current.version.hooked = hashOf(inputs.map(({ version }) => version.hooked));
      current.unknown = inputs.find((input) => input.unknown)?.unknown;
      // A policy can change without a build, so it comes from the node and not from the trace.
      const grain = node.policy.clock ?? trace.clock;
      current.clock = finestGrain([
        grain === 'ignore' ? undefined : grain,
        ...inputs.map((input) => input.clock),
      ]);
      current.clockUnpaced =
        Boolean(trace.clock && !node.policy.clock) || inputs.some((input) => input.clockUnpaced);
      current.readyAt = inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), readyAt);
    }
    this.settled.set(node.key, current);
  }

  /** A view that no trace vouches for is scanned before the run, which misses what the run builds beneath it. */
  private invalidatedByThisRun(view: ProjectNode): InputVersion | undefined {
    const { graph, facts, rebuilt } = this;
    if (rebuilt.size === 0 || !facts.entries.has(view.key)) return undefined;
    const seenThrough = (key: string): string[] => {
      const node = graph.nodes.get(key);
      const kinds = [facts.entries.get(key)?.kind ?? node?.kind];
      if (!graph.keys.has(key)) kinds.push(graph.traces.get(key)?.kind);
      return node && kinds.some(passesThrough) ? graph.mayRead(node, facts) : [];
    };
    const built = [...reachable([view.key], seenThrough)].find((key) => rebuilt.has(key));
    if (built === undefined) return undefined;
    return unknownBecause(view.key, { is: 'unrecorded-view', rebuilt: graph.label(built).name });
  }

  /** An external input, or a node that is reached again through a cycle of undeclared reads. */
  private unsettled(key: string): InputVersion {
    const node = this.graph.nodes.get(key);
    const trace = this.graph.traces.get(key);
    if (
      node &&
      isIntact(node, trace, this.facts) &&
      !passesThrough(trace.kind) &&
      !node.traits.selfRefreshing
    ) {
      return { version: trace.version };
    }
    return this.observed(key);
  }

  private observed(key: string): InputVersion {
    const known = this.graph.externals.get(key)?.doubt;
    const reading = this.facts.readings.get(key);
    if (known || !reading) return unknownBecause(key, known);
    return 'doubt' in reading
      ? unknownBecause(key, reading.doubt)
      : { version: { logic: '', shape: reading.shape, data: reading.data } };
  }
}
