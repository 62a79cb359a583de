import { knownSeconds } from '../common/duration.js';
import { groupBy, reachable } from '../common/graph.js';
import type { Work } from '../model/finding.js';
import { isCounted, isTest, type ProjectNode } from '../model/project.js';
import type { BuildGraph } from '../planner/build-graph.js';

/** Answers what follows, further down the graph, from something about a few nodes or sources. */
export class Downstream {
  readonly selected: ProjectNode[];
  private readonly readers: Map<string, ProjectNode[]>;

  constructor(private readonly graph: BuildGraph) {
    this.selected = graph.order.filter((node) => graph.inScope(node));
    this.readers = groupBy(graph.order, (node) => graph.inputsOf(node.key));
  }

  /** The selected nodes with these keys, and all that read them at any depth. */
  dependentOn(keys: string[]): ProjectNode[] {
    return this.selectedAmong(reachable(keys, (key) => this.readersOf(key).map((reader) => reader.key)));
  }

  /** The nodes that read these views, directly or through other views. */
  readersThrough(views: ProjectNode[]): ProjectNode[] {
    const reached = reachable(views, (node) => (node.traits.holdsData ? [] : this.readersOf(node.key)));
    return [...reached].filter((node) => node.traits.holdsData && this.graph.inScope(node));
  }

  /** What each run builds if it always builds the nodes `built`, and always counts the inputs `changed` as new. */
  builtWith(built: ProjectNode[], changed: string[]): ProjectNode[] {
    const renewed = built
      .filter(({ traits }) => traits.holdsData || traits.clockAtBuild)
      .map(({ key }) => key);
    const withNewData = reachable([...changed, ...renewed], (key) =>
      this.readersOf(key)
        .filter((reader) => !reader.traits.holdsData || (this.graph.inScope(reader) && !isPaced(reader)))
        .map((reader) => reader.key),
    );
    const forData = this.selectedAmong(withNewData).filter(
      ({ key, traits }) => (traits.holdsData || traits.queriesData) && !changed.includes(key),
    );
    const dropsViews = reachable([...built, ...forData], ({ key, traits }) =>
      traits.cascades === 'always'
        ? this.readersOf(key).filter((view) => view.kind === 'view' && view.traits.cascades)
        : [],
    );
    return [...dropsViews].filter((node) => this.graph.inScope(node));
  }

  /** The time is that of each node's last build. It is not known before the first. */
  costOf(nodes: ProjectNode[]): Work & { seconds?: number } {
    return {
      nodes: nodes.filter(isCounted).length,
      tests: nodes.filter(isTest).length,
      seconds: knownSeconds(nodes.map(({ key }) => this.graph.traces.get(key))),
    };
  }

  private readersOf(key: string): ProjectNode[] {
    return this.readers.get(key) ?? [];
  }

  private selectedAmong(keys: Set<string>): ProjectNode[] {
    return [...keys]
      .flatMap((key) => this.graph.nodes.get(key) ?? [])
      .filter((node) => this.graph.inScope(node));
  }
}

/** The user's policy keeps new data in one input from building it on every run. */
function isPaced({ policy, inputs }: ProjectNode): boolean {
  return Boolean(policy.buildAfterMs) || (policy.updatesOn === 'all' && inputs.length > 1);
}
