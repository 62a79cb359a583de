import { groupBy, reachable } from '../common/graph.js';
import type { Facts } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import type { Warning } from '../model/warning.js';
import type { BuildGraph } from './build-graph.js';

/** Some warehouses drop the views on a relation when dbt replaces it. This follows which ones a plan drops. */
export class DroppedViews {
  /** By key: the node whose build drops it. */
  private readonly droppedBy = new Map<string, ProjectNode>();
  private readonly boundViews: Map<string, ProjectNode[]>;

  constructor(
    private readonly graph: BuildGraph,
    private readonly facts: Facts,
  ) {
    const views = graph.project.nodes.filter((node) => {
      const wasLookedUp = graph.keys.has(node.key) && !facts.unreadable.has(node.key);
      const kind = (wasLookedUp ? facts.entries : graph.traces).get(node.key)?.kind;
      return node.traits.cascades && (kind === 'view' || kind === 'materialized view');
    });
    this.boundViews = groupBy(views, (view) => graph.mayRead(view, facts));
  }

  noteBuild(node: ProjectNode, fullRefresh: boolean): void {
    const { cascades } = node.traits;
    const kind = this.facts.entries.get(node.key)?.kind;
    const changesKind = kind !== undefined && node.kind !== undefined && kind !== node.kind;
    if (!cascades || !(cascades === 'always' || fullRefresh || changesKind)) return;
    const readers = (of: ProjectNode): ProjectNode[] =>
      (this.boundViews.get(of.key) ?? []).filter((view) => !this.droppedBy.has(view.key));
    for (const view of reachable(readers(node), readers)) this.droppedBy.set(view.key, node);
  }

  wouldDropUnselected(node: ProjectNode): boolean {
    if (node.traits.cascades !== 'always') return false;
    const views = reachable([node], ({ key }) => this.boundViews.get(key) ?? []);
    return [...views].some((view) => !this.graph.inScope(view));
  }

  /** The node whose build drops the view, if one does. */
  parentOf(view: ProjectNode): ProjectNode | undefined {
    return this.droppedBy.get(view.key);
  }

  droppedOutOfScope(): Warning[] {
    return [...this.droppedBy].flatMap(([key, parent]): Warning[] => {
      const view = this.graph.nodes.get(key);
      if (!view || this.graph.inScope(view)) return [];
      return [{ code: 'dropped-out-of-scope', id: view.id, name: view.name, parent: parent.name }];
    });
  }
}
