import { hashOf } from '../common/hash.js';
import { finestGrain } from './clock.js';
import type { Doubt, Facts } from '../model/facts.js';
import { ownVersion } from './fingerprint.js';
import { reachable } from '../common/graph.js';
import { isIntact, type Lineage } from './build-graph.js';
import type { Fingerprint, Grain, ProjectNode } from '../model/project.js';
import { passesThrough, type Trace, type Version } from '../model/trace.js';

/** What a reader of a relation gets. */
export interface Supply {
  version: Version;
  /** Its data version cannot be known, because of the input with this key. */
  doubt?: Doubt & { key: string };
  /** A view, here or above, reads the clock whenever it is queried. */
  clock?: Grain;
  reshapes?: boolean;
  /** When recording: when dbt finished the last build that this version rests on. */
  readyAt?: number;
}

export type Supplies = Map<string, Supply>;

const UNTRACKED: Doubt = {
  why: 'it is read through a view whose inputs this job cannot follow',
  fix: 'select that view as well',
};

/**
 * Follows versions down the graph. Planning and recording share it, so that what a plan predicts
 * is what the record stores. Nodes must be settled in the lineage's order.
 */
export class Versions {
  private readonly settled: Supplies = new Map();
  /** The keys of the nodes that this run builds, so far. */
  private readonly rebuilt = new Set<string>();

  constructor(
    private readonly lineage: Lineage,
    private readonly facts: Facts,
  ) {}

  /** The current supply of each key. What cannot be read now counts as unchanged since `trace`. */
  supplies(keys: string[], trace: Trace | undefined): Supplies {
    return new Map(
      keys.map((key) => {
        const supply = this.settled.get(key) ?? this.unsettled(key);
        const [logic, shape, data] = supply.version;
        const earlier = trace?.consumed[key];
        return [
          key,
          { ...supply, version: [logic || (earlier?.[0] ?? ''), shape || (earlier?.[1] ?? ''), data] },
        ];
      }),
    );
  }

  /** The node stays as the warehouse has it. */
  keep(node: ProjectNode): void {
    const trace = this.lineage.traces.get(node.key);
    if (isIntact(node, trace, this.facts)) this.follow(node, trace, 0);
    else this.settled.set(node.key, this.outrun(node) ?? this.observed(node.key));
  }

  /** This run builds the node, and leaves it as `trace` describes it. */
  settle(node: ProjectNode, trace: Trace, readyAt = 0): void {
    this.rebuilt.add(node.key);
    this.follow(node, trace, readyAt);
  }

  /** The node was touched, and what it holds now is not known. */
  spoil(node: ProjectNode): void {
    this.rebuilt.add(node.key);
    this.settled.set(node.key, { version: ['', '', ''], doubt: { key: node.key, ...UNTRACKED } });
  }

  /** The trace that a successful build of the node leaves. `buildId` is new for each build. */
  traceOfBuild(
    node: ProjectNode,
    fingerprint: Fingerprint,
    inputs: Supplies,
    buildId: string,
    now: number,
  ): Trace {
    const consumed = [...inputs]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, { version, doubt }]): [string, Version] => [
        key,
        [version[0], version[1], doubt ? '' : version[2]],
      ]);
    const part = (index: 0 | 1 | 2): string[] => consumed.map(([, version]) => version[index]);
    const own = ownVersion(node, fingerprint);
    const { traits } = node;
    const reshapes =
      traits.reshapes || (traits.selectsStar && [...inputs.values()].some((input) => input.reshapes));
    const renewsData = traits.holdsData || traits.clockAtBuild;
    const data = renewsData ? hashOf(buildId, node.key) : reshapes ? hashOf(part(2)) : '';
    const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
    const literals = consumed.flatMap(([key]) => {
      const external = this.lineage.externals.get(key);
      return external?.literal && external.relation?.parts ? [external.relation] : [];
    });
    return {
      id: node.id,
      project: this.lineage.project.name,
      status: 'success',
      fingerprint,
      version: [hashOf(own.logic, part(0)), hashOf(own.shape, part(1)), data],
      consumed: Object.fromEntries(consumed),
      builtAt: now,
      seconds: 0,
      seenAt: now,
      kind,
      clock: traits.clockInSql ? 'day' : undefined,
      reshapes: reshapes || undefined,
      literals: literals.length > 0 ? literals : undefined,
    };
  }

  private follow(node: ProjectNode, trace: Trace, readyAt: number): void {
    const supply: Supply = { version: [...trace.version], reshapes: trace.reshapes, readyAt };
    if (node.traits.selfRefreshing) {
      const { version, doubt } = this.observed(node.key);
      supply.version[2] = hashOf(trace.version[2], version[2]);
      supply.doubt = doubt;
    } else if (passesThrough(trace.kind)) {
      const inputs = [...this.supplies(Object.keys(trace.consumed).sort(), trace).values()];
      const merged = (part: 0 | 1 | 2): string =>
        hashOf(trace.version[part], ...inputs.map((input) => input.version[part]));
      supply.version = [merged(0), merged(1), merged(2)];
      supply.doubt = inputs.find((input) => input.doubt)?.doubt;
      // A policy can change without a build, so it comes from the node and not from the trace.
      const grain = node.policy.clock ?? trace.clock;
      supply.clock = finestGrain([
        grain === 'ignore' ? undefined : grain,
        ...inputs.map((input) => input.clock),
      ]);
      supply.readyAt = inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), readyAt);
    }
    this.settled.set(node.key, supply);
  }

  /** A view that no trace vouches for is scanned before the run, which misses what the run builds beneath it. */
  private outrun(view: ProjectNode): Supply | undefined {
    const { lineage, facts, rebuilt } = this;
    if (rebuilt.size === 0 || !facts.entries.has(view.key)) return undefined;
    const seenThrough = (key: string): string[] => {
      const node = lineage.nodes.get(key);
      const kinds = [facts.entries.get(key)?.kind ?? node?.kind];
      if (!lineage.keys.has(key)) kinds.push(lineage.traces.get(key)?.kind);
      return node && kinds.some(passesThrough) ? lineage.mayRead(node, facts) : [];
    };
    const built = [...reachable([view.key], seenThrough)].find((key) => rebuilt.has(key));
    if (built === undefined) return undefined;
    const why = `it is a view with no recorded build, and this run builds ${lineage.label(built).name} beneath it`;
    return { version: ['', '', ''], doubt: { key: view.key, why, fix: UNTRACKED.fix } };
  }

  /** An external input, or a node that is reached again through a cycle of undeclared reads. */
  private unsettled(key: string): Supply {
    const node = this.lineage.nodes.get(key);
    const trace = this.lineage.traces.get(key);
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

  private observed(key: string): Supply {
    const known = this.lineage.externals.get(key)?.doubt;
    const reading = known ? { doubt: known } : (this.facts.readings.get(key) ?? { doubt: UNTRACKED });
    return 'doubt' in reading
      ? { version: ['', '', ''], doubt: { key, ...reading.doubt } }
      : { version: ['', reading.shape, reading.data] };
  }
}
