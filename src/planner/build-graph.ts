import { withValuesBackIn } from '../common/given-values.js';
import { parentsFirst, reachable } from '../common/graph.js';
import type { Catalog, Probe, Relation } from '../model/facts.js';
import { withoutLocation } from '../model/keys.js';
import {
  addsToRows,
  followsRows,
  type Project,
  type ProjectNode,
  type SourceInput,
} from '../model/project.js';
import type { Label } from '../model/reason.js';
import {
  comparable,
  movedStamp,
  outsideOf,
  passesThrough,
  succeeded,
  type Trace,
  type Traces,
} from '../model/trace.js';
import { feedbackIn } from './feedback.js';

/** The part of the graph that one job's decisions depend on. */
export class BuildGraph {
  /** A copy, since a run renews traces in it. */
  readonly traces: Traces;
  readonly nodes: Map<string, ProjectNode>;
  readonly externals: Map<string, SourceInput>;
  /** The selected nodes, and those they read directly or through views, parents first. */
  readonly order: ProjectNode[];
  /** The keys of those nodes and of their external inputs. */
  readonly keys: Set<string>;
  /** The latest trace of a selected node that says what today's on-run-start and on-run-end hooks read. */
  readonly runHookTrace?: Trace;
  /** As that, but of any node, and of those hooks as they were before an edit too. */
  readonly lastRunHookTrace?: Trace;
  private readonly scope: Set<string>;
  private readersOfStamps?: Map<string, ProjectNode>;
  private hookTargets?: Set<string>;
  private aboveUpdatesOnAll?: Set<string>;

  constructor(
    readonly project: Project,
    traces: Traces,
  ) {
    this.traces = new Map(traces);
    this.scope = new Set(project.scope);
    this.nodes = new Map(project.nodes.map((node) => [node.key, node]));
    this.externals = new Map(project.externals.map((external) => [external.key, external]));
    for (const node of project.nodes) {
      const trace = traces.get(node.key);
      for (const relation of trace?.literals ?? []) this.addLiteral(relation);
      const isOfHooks = trace?.runHookInputs && trace.dependencies['run-hooks'] === project.runHooks?.code;
      if (isOfHooks && this.inScope(node) && trace.builtAt >= (this.runHookTrace?.builtAt ?? 0))
        this.runHookTrace = trace;
      if (trace?.runHookInputs && trace.builtAt >= (this.lastRunHookTrace?.builtAt ?? 0))
        this.lastRunHookTrace = trace;
    }
    for (const { key, sql, parts } of this.runHookReads())
      this.addLiteral({ key, sql: withValuesBackIn(sql) ?? sql, parts });
    const selected = project.nodes.filter((node) => this.inScope(node)).map((node) => node.key);
    this.keys = this.upstreamOf([...selected, ...this.runHookReads().map(({ key }) => key)]);
    // The whole project is sorted, since dbt also orders two nodes that have an unselected table between them.
    const feedbackOf = feedbackIn(project.nodes);
    const parentsOf = (node: ProjectNode): string[] => {
      const later = feedbackOf(node);
      return [...node.inputs.map(({ key }) => key), ...this.inputsOf(node.key)].filter(
        (key) => !later.includes(key),
      );
    };
    this.order = parentsFirst(project.nodes, parentsOf).filter((node) => this.keys.has(node.key));
  }

  private addLiteral(relation: Relation): void {
    const { key, sql } = relation;
    if (!this.externals.has(key))
      this.externals.set(key, { key, id: sql, name: sql, relation, literal: true });
  }

  /** Those that are no nodes, whose versions only the warehouse has. */
  private runHookReads(): Relation[] {
    return this.runHookTrace?.runHookInputs?.reads.filter(({ key }) => !this.nodes.has(key)) ?? [];
  }

  inScope(node: ProjectNode): boolean {
    return this.scope.has(node.id);
  }

  /** The selected nodes, parents first. */
  selected(): ProjectNode[] {
    return this.order.filter((node) => this.inScope(node));
  }

  /** Whether the hooks of another node, or of the run, write to it, now or when it was last built. */
  isWrittenByHooks({ key, traits }: ProjectNode): boolean {
    this.hookTargets ??= new Set([
      ...this.project.nodes.flatMap(({ writes }) => writes ?? []),
      ...[...this.traces.values()].flatMap(({ observed }) => observed?.writes ?? []),
    ]);
    const trace = this.traces.get(key);
    return (
      this.hookTargets.has(key) ||
      Boolean(traits.runHooksWrite || trace?.runHooksWrote || trace?.version.hooked)
    );
  }

  /**
   * Whether the node may be reused because its inputs' rows have the same hash. That is not so if it depends on
   * their order, which a hash does not show. Nor is it so at or upstream of a model with `updates_on: all`,
   * which waits for a load of each input, even a load of the same rows.
   */
  mayCompareRows({ key, traits }: ProjectNode): boolean {
    this.aboveUpdatesOnAll ??= reachable(
      this.project.nodes.filter(({ policy }) => policy.updatesOn === 'all').map((node) => node.key),
      (each) => this.nodes.get(each)?.inputs.map((input) => input.key) ?? [],
    );
    return !traits.followsOrder && !this.aboveUpdatesOnAll.has(key);
  }

  /** A model of another job that needs this table's stamp renewed with each of its own builds. */
  unselectedReaderOfStamp({ key }: ProjectNode): ProjectNode | undefined {
    this.readersOfStamps ??= new Map(
      this.project.nodes.flatMap((node) =>
        addsToRows(node) && !this.inScope(node) && this.traces.has(node.key)
          ? (node.stampedBy ?? []).map((each) => [each, node] as const)
          : [],
      ),
    );
    return this.readersOfStamps.get(key);
  }

  /** What a node reads. A view outside the scope reads what it read when it was built. */
  inputsOf(key: string): string[] {
    const node = this.nodes.get(key);
    if (!node) return [];
    const trace = this.traces.get(key);
    const asBuilt = trace && passesThrough(trace.kind) ? Object.keys(trace.consumed) : [];
    return this.inScope(node) ? [...node.inputs.map((input) => input.key), ...asBuilt] : asBuilt;
  }

  /** Leaves out the keys that are no nodes. */
  nodesAt(keys: Iterable<string>): ProjectNode[] {
    return [...keys].flatMap((key) => this.nodes.get(key) ?? []);
  }

  /** These keys, and those of all that they read. */
  upstreamOf(keys: string[]): Set<string> {
    return reachable(keys, (key) => this.inputsOf(key));
  }

  /** These keys, and those of all that the views among them show. */
  shownBy(keys: string[]): Set<string> {
    return reachable(keys, (key) => (passesThrough(this.nodes.get(key)?.kind) ? this.inputsOf(key) : []));
  }

  isViewSource(key: string, { entries }: Catalog): boolean {
    return this.externals.has(key) && entries.get(key)?.kind === 'view';
  }

  /** The keys of the inputs whose new rows call for a build of the node, with those beneath the views among them. */
  rowsReadBy(node: ProjectNode): string[] {
    return followsRows(node) ? [...this.shownBy(node.inputs.map(({ key }) => key))] : [];
  }

  /** What the view in the warehouse may read. Unless a trace vouches for it, that may be what its code says now. */
  mayRead(view: ProjectNode, catalog: Catalog): string[] {
    const trace = this.traces.get(view.key);
    const recorded = Object.keys(trace?.consumed ?? {});
    const isKnown = this.keys.has(view.key) ? isIntact(view, trace, catalog) : trace && succeeded(trace);
    return isKnown ? recorded : [...new Set([...recorded, ...view.inputs.map(({ key }) => key)])];
  }

  relationOf(key: string): Relation | undefined {
    return (this.nodes.get(key) ?? this.externals.get(key))?.relation;
  }

  label(key: string): Label {
    const known = this.nodes.get(key) ?? this.externals.get(key);
    return { id: known?.id ?? key, name: known?.name ?? withoutLocation(key) };
  }

  /** The relations whose existence matters. */
  relations(): Relation[] {
    const named = [...this.keys].flatMap((key) => this.relationOf(key) ?? []);
    const ofHooks = outsideOf([
      this.runHookTrace?.runHookInputs,
      ...this.selected().map(({ key }) => this.traces.get(key)?.observed),
    ]);
    const others = ofHooks.filter(({ key }) => !this.keys.has(key));
    return [...named, ...others, ...this.order.flatMap((node) => node.alsoCreates ?? [])];
  }

  /** The inputs whose version only the warehouse can give. */
  probes(catalog: Catalog): Probe[] {
    const read = new Set([
      ...this.order.flatMap((node) => this.inputsOf(node.key)),
      ...this.runHookReads().map(({ key }) => key),
    ]);
    return [...read].flatMap((key): Probe[] => {
      const node = this.nodes.get(key);
      if (node) {
        const vouchedFor = this.inScope(node) || isIntact(node, this.traces.get(key), catalog);
        return node.relation && (node.traits.selfRefreshing || !vouchedFor)
          ? [{ relation: node.relation }]
          : [];
      }
      const external = this.externals.get(key);
      return external?.relation && !external.doubt
        ? [
            {
              relation: external.relation,
              query: external.query,
              queryAlone: external.queryAlone,
              byRows: external.byRows,
              vouched: external.vouched,
            },
          ]
        : [];
    });
  }
}

/** Whether the relation is still as a complete build left it. */
export function isIntact(node: ProjectNode, trace: Trace | undefined, catalog: Catalog): trace is Trace {
  if (!trace?.stamp || !comparable(trace) || !succeeded(trace)) return false;
  const entry = node.relation && catalog.entries.get(node.relation.key);
  return entry !== undefined && entry.kind === trace.kind && !movedStamp(trace.stamp, entry, catalog.reader);
}
