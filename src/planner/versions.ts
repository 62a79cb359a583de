import { reachable } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import type { ColumnVersions } from '../model/columns.js';
import { type Dependencies, onlyKinds } from '../model/dependencies.js';
import type { Doubt } from '../model/doubt.js';
import type { Facts } from '../model/facts.js';
import { calledNameOf } from '../model/keys.js';
import { keepsTable, type ProjectNode, quickest } from '../model/project.js';
import {
  comparable,
  hasSameCode,
  movedStamp,
  passesThrough,
  readThrough,
  type Trace,
  UNKNOWN_VERSION,
  type Version,
} from '../model/trace.js';
import { withSurvey } from './batches/survey.js';
import { type BuildGraph, isIntact } from './build-graph.js';
import { hidesClock, ownPace, withSetting } from './clock.js';
import { type Carried, carried, inputsAhead } from './columns/edges.js';
import type { InputVersion, InputVersions } from './columns/input-version.js';
import { Lazy } from './columns/lazy.js';
import { columnVersionsOf, hasColumnVersions } from './columns/versions.js';
import { ownVersion } from './dependencies.js';
import { hasNewValues, hasSameLogic, hasSameText } from './values.js';

type Part = 'logic' | 'shape' | 'data';

interface Build {
  /** What it reads. */
  inputs?: InputVersions;
  /** dbt may render other SQL than was outlined. */
  mayRenderOtherwise?: boolean;
  readyAt?: number;
}

function unknownBecause(key: string, doubt: Doubt = { is: 'behind-unselected-view' }): InputVersion {
  return { version: UNKNOWN_VERSION, unknown: { key, doubt } };
}

/** The `values` part of the version that a build leaves. */
function valuesAfter(
  node: ProjectNode,
  earlier: Trace | undefined,
  { code }: Dependencies,
  inputs: InputVersions,
): string | undefined {
  const given = Object.values(onlyKinds(node.dependencies, 'value')).filter(Boolean);
  // The nodes downstream may have read an earlier build of it, whose trace is gone.
  if (!earlier) return given.length > 0 || node.traits.queriesData ? hashOf(given, code) : undefined;
  const hasNewAnswer =
    node.type !== 'seed' &&
    hasSameText(node, earlier) &&
    code !== earlier.dependencies.code &&
    [...inputs].every(([key, { version }]) => (earlier.consumed[key] ?? version).logic === version.logic);
  // A table that becomes a view gives the same rows, but a view's logic is made in another way.
  const isOtherKind = node.kind !== undefined && passesThrough(node.kind) !== passesThrough(earlier.kind);
  const { values } = earlier.version;
  return hasNewAnswer ||
    (isOtherKind && code === earlier.dependencies.code) ||
    hasNewValues(node, earlier, inputs)
    ? hashOf(values, given, code, node.kind)
    : values;
}

/** The `created` part of the version of a node that takes over its inputs' columns. */
function createdBeneath({ traits }: ProjectNode, inputs: InputVersions): string | undefined {
  const all = [...inputs.values()].flatMap(({ version }) => version.created ?? []);
  return all.length > 0 && (traits.selectsStar || traits.introspects) ? hashOf(all.sort()) : undefined;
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
    /** By key: the trace that a build has just replaced in the graph. */
    private readonly replaced?: Map<string, Trace | undefined>,
  ) {}

  /** The current version of each key. A `logic` or `shape` that cannot be read now counts as unchanged since `trace`. */
  of(keys: string[], trace: Trace | undefined): InputVersions {
    return new Map(
      keys.map((key) => {
        const current = this.settled.get(key) ?? this.unsettled(key);
        const { logic, shape, data, hooked, values, created } = current.version;
        const earlier = trace?.consumed[key] ?? UNKNOWN_VERSION;
        const version: Version = { logic: logic || earlier.logic, shape: shape || earlier.shape, data };
        if (hooked) version.hooked = hooked;
        if (values) version.values = values;
        if (created) version.created = created;
        return [key, Object.assign({}, current, { version })];
      }),
    );
  }

  carried(node: ProjectNode, trace: Trace, inputs: InputVersions): Carried {
    const contents = this.graph.mayCompareRows(node) ? this.facts.contents : undefined;
    return withSurvey(node, carried(node, trace, inputs, contents), inputs, this.facts);
  }

  columnsOf(key: string): ColumnVersions | undefined {
    return this.settled.get(key)?.columns?.get();
  }

  /** The node stays as the warehouse has it. */
  keep(node: ProjectNode): void {
    const trace = this.graph.traces.get(node.key);
    const migrated = this.migratedTrace(node);
    if (isIntact(node, trace, this.facts)) return this.follow(node, trace, {});
    const seen = this.invalidatedByThisRun(node) ?? this.fromWarehouse(node.key);
    if (migrated) {
      // Its first build will keep this logic. The rows of an incremental child must not seem outdated then.
      const { logic, values } = (
        passesThrough(migrated.kind) ? this.throughView(node, migrated, {}) : migrated
      ).version;
      seen.version = { ...seen.version, logic, values };
    }
    this.settled.set(node.key, seen);
  }

  /**
   * The node stays, with a trace that has been carried over. A table that is current gets the versions of columns that a build
   * from these inputs would leave, and one that lags keeps those with which its rows were built. Says whether it is current.
   */
  keepCarried(node: ProjectNode, trace: Trace, inputs: InputVersions): boolean {
    const isCurrent = inputsAhead(trace, inputs).length === 0 && isIntact(node, trace, this.facts);
    if (isCurrent && !passesThrough(trace.kind)) this.follow(node, trace, { inputs });
    else this.keep(node);
    return isCurrent;
  }

  /** This run builds the node, and leaves it as `trace` describes it. */
  settle(node: ProjectNode, trace: Trace, build: Build): void {
    this.rebuilt.add(node.key);
    this.follow(node, trace, build);
  }

  /** The node was touched, and what it holds now is not known. */
  markUnknown(node: ProjectNode): void {
    this.rebuilt.add(node.key);
    this.settled.set(node.key, unknownBecause(node.key));
  }

  /** The trace that a successful build of the node leaves. `earlier` is carried over, and `id` is new for each build. */
  traceOfBuild(
    node: ProjectNode,
    earlier: Trace | undefined,
    dependencies: Dependencies,
    inputs: InputVersions,
    { id: buildId, at: now, isFromScratch }: { id: string; at: number; isFromScratch: boolean },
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
    const { project } = this.graph;
    const own = ownVersion({ node, project }, dependencies);
    const inherited = this.migratedTrace(node)?.version;
    // Nor must an input that shows only once the template compiles, or whose name came from one of its queries.
    const keepsLogic =
      earlier !== undefined &&
      hasSameLogic(project, node, earlier, dependencies) &&
      consumed.every(([key, now]) => found.has(key) || (earlier.consumed[key] ?? now).logic === now.logic);
    const logic = inherited?.logic ?? (keepsLogic ? earlier.version.logic : hashOf(own.logic, part('logic')));
    const values = inherited ? inherited.values : valuesAfter(node, earlier, dependencies, inputs);
    // The earlier shape may have been computed from `plannedCode`, and not from the code that its trace holds.
    const keepsShape =
      earlier !== undefined &&
      ownVersion({ node, project }, earlier.dependencies).shape === own.shape &&
      consumed.every(([key, now]) => found.has(key) || earlier.consumed[key]?.shape === now.shape);
    const shape = keepsShape ? earlier.version.shape : hashOf(own.shape, part('shape'));
    const { traits } = node;
    const reshapes =
      traits.reshapes ||
      ((traits.selectsStar || traits.introspects) && [...inputs.values()].some((input) => input.reshapes));
    const renewsData = traits.holdsData || traits.clockAtBuild;
    const data = renewsData ? hashOf(buildId, node.key) : reshapes ? hashOf(part('data')) : '';
    const entry = this.facts.entries.get(node.key);
    const isAltered = earlier?.stamp && entry && movedStamp(earlier.stamp, entry, this.facts.reader);
    const isCreatedAgain = (isFromScratch || isAltered) && this.graph.traces.has(node.key);
    const createdAs = isCreatedAgain ? data : earlier?.version.created;
    const created = keepsTable(node) ? createdAs : createdBeneath(node, inputs);
    const kind = node.kind ?? (node.relation && this.facts.entries.get(node.relation.key)?.kind);
    const literals = consumed.flatMap(([key]) => {
      const external = this.graph.externals.get(key);
      return external?.literal && external.relation?.parts ? [external.relation] : [];
    });
    return {
      id: node.id,
      project: project.name,
      status: 'success',
      dependencies,
      version: { logic, shape, data, values, created },
      consumed: Object.fromEntries(consumed),
      builtAt: now,
      seconds: 0,
      seenAt: now,
      kind,
      clock: traits.clockInSql ? ownPace(node) : undefined,
      reshapes: reshapes || undefined,
      literals: literals.length > 0 ? literals : undefined,
    };
  }

  private migratedTrace({ key }: ProjectNode): Trace | undefined {
    const trace = this.graph.traces.get(key);
    return comparable(trace) ? undefined : trace;
  }

  private follow(node: ProjectNode, trace: Trace, build: Build): void {
    const { readyAt = 0 } = build;
    const awaitsBuild = this.rebuilt.has(node.key);
    const current: InputVersion = { version: trace.version, reshapes: trace.reshapes, readyAt, awaitsBuild };
    if (node.traits.selfRefreshing) {
      const { version, unknown } = this.fromWarehouse(node.key);
      current.version = { ...trace.version, data: hashOf(trace.version.data, version.data) };
      current.unknown = unknown;
    } else if (passesThrough(trace.kind)) {
      Object.assign(current, this.throughView(node, trace, build));
    } else {
      current.isHashable = !trace.version.hooked && !this.graph.isWrittenByHooks(node);
      current.columns = this.lazyColumns(node, trace, build);
    }
    this.settled.set(node.key, current);
  }

  /** A view holds no rows, so its readers get its own version combined with the current ones of its inputs. */
  private throughView(node: ProjectNode, trace: Trace, build: Build): InputVersion {
    const shown = this.of(readThrough(trace).sort(), trace);
    const inputs = [...shown.values()];
    const merged = (part: Part): string =>
      hashOf(trace.version[part], ...inputs.map((input) => input.version[part]));
    // A source or a function has no logic, so finding that the view reads one more must not change this.
    const logic = hashOf(trace.version.logic, ...inputs.flatMap(({ version }) => version.logic || []));
    const version: Version = { logic, shape: merged('shape'), data: merged('data') };
    if (trace.version.created) version.created = trace.version.created;
    if (inputs.some((input) => input.version.hooked))
      version.hooked = hashOf(inputs.map((input) => input.version.hooked));
    const values = [trace.version, ...inputs.map((input) => input.version)].flatMap(
      (each) => each.values ?? [],
    );
    if (values.length > 0) version.values = hashOf(values);
    return {
      version,
      isView: true,
      unknown: inputs.find((input) => input.unknown)?.unknown,
      // A policy can change without a build, so it comes from the node and not from the trace.
      clock: quickest([withSetting(node, trace.clock), ...inputs.map((input) => input.clock)]),
      readyAt: inputs.reduce((latest, input) => Math.max(latest, input.readyAt ?? 0), build.readyAt ?? 0),
      mayVary:
        !node.traits.repeatable ||
        hidesClock(node) ||
        !hasSameCode(node, trace) ||
        inputs.some((input) => input.mayVary),
      restsOnUnknown: inputs.some((input) => input.restsOnUnknown),
      awaitsBuild: this.rebuilt.has(node.key) || inputs.some((input) => input.awaitsBuild),
      isHashable: !trace.clock && !hidesClock(node) && inputs.every((input) => input.isHashable),
      columns: this.lazyColumns(node, trace, { ...build, inputs: shown }),
    };
  }

  /** The versions of the node's columns. Without `inputs`, they are those that the trace has stored. */
  private lazyColumns(
    node: ProjectNode,
    trace: Trace,
    { inputs, mayRenderOtherwise }: Build,
  ): InputVersion['columns'] {
    const { graph } = this;
    const { outline } = node;
    if (!inputs)
      return trace.columns?.list && !graph.isWrittenByHooks(node) ? new Lazy(() => trace.columns) : undefined;
    if (!outline || mayRenderOtherwise || !hasColumnVersions(graph, node) || !hasSameCode(node, trace))
      return undefined;
    // A view's `*` stands for the columns that its inputs had when it was built.
    const isAsBuilt = (): boolean => {
      const { consumed } = this.carried(node, trace, inputs).trace;
      return [...inputs].every(
        ([key, { version }]) =>
          consumed[key]?.logic === version.logic && consumed[key].shape === version.shape,
      );
    };
    return new Lazy(
      () =>
        outline.inputs.every((key) => !key || inputs.has(key)) && isAsBuilt()
          ? columnVersionsOf(
              graph,
              node,
              outline,
              trace,
              inputs,
              (this.replaced?.get(node.key) ?? graph.traces.get(node.key))?.columns,
            )
          : undefined,
      [...inputs.values()].flatMap(({ columns }) => columns ?? []),
    );
  }

  /** The version of a view without a valid trace is read before the run, so it is unknown if the run builds one of its inputs. */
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
    return this.fromWarehouse(key);
  }

  private fromWarehouse(key: string): InputVersion {
    const source = this.graph.externals.get(key);
    const reading = this.facts.readings.get(key);
    if (source?.doubt || !reading) return unknownBecause(key, source?.doubt);
    if ('doubt' in reading) return unknownBecause(key, reading.doubt);
    const { shape, data } = reading;
    // A function has no data of its own.
    const restsOnUnknown = data === '' && !calledNameOf(key);
    const node = this.graph.nodes.get(key);
    const isSteady = node ? !this.graph.isWrittenByHooks(node) : !source?.queryAlone && !source?.stagedSource;
    const isHashable = isSteady && !restsOnUnknown;
    return {
      version: { logic: '', shape, data },
      restsOnUnknown,
      isHashable,
      isView: this.facts.entries.get(key)?.kind === 'view',
    };
  }
}
