import type { Facts } from '../model/facts.js';
import { groupBy, reachable } from '../common/graph.js';
import type { Lineage } from './build-graph.js';
import type { Reason, Warning } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';

/** Effects that reach past one node: views that a build drops, and inputs that never change. */
export class Surroundings {
  /** By key: the node whose build drops it. */
  private readonly droppedBy = new Map<string, ProjectNode>();
  private readonly boundViews: Map<string, ProjectNode[]>;

  constructor(
    private readonly lineage: Lineage,
    private readonly facts: Facts,
  ) {
    const views = lineage.project.nodes.filter((node) => {
      const wasLookedUp = lineage.keys.has(node.key) && !facts.unreadable.has(node.key);
      const kind = (wasLookedUp ? facts.entries : lineage.traces).get(node.key)?.kind;
      return node.traits.cascades && (kind === 'view' || kind === 'materialized view');
    });
    this.boundViews = groupBy(views, (view) => lineage.mayRead(view, facts));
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

  isDropped(node: ProjectNode): boolean {
    return this.droppedBy.has(node.key);
  }

  dropReasons(node: ProjectNode): Reason[] {
    const parent = this.droppedBy.get(node.key);
    return parent
      ? [{ code: 'missing', cause: parent.id, message: `rebuilding ${parent.name} drops it` }]
      : [];
  }

  droppedOutOfScope(): Warning[] {
    return [...this.droppedBy].flatMap(([key, parent]): Warning[] => {
      const view = this.lineage.nodes.get(key);
      if (!view || this.lineage.inScope(view)) return [];
      const message = `Rebuilding ${parent.name} drops ${view.name}, which this job does not select. Add it to the selection`;
      return [{ code: 'dropped-out-of-scope', id: view.id, message }];
    });
  }

  heldForever(node: ProjectNode, waitingFor: string[]): Warning[] {
    if (node.policy.maxAgeMs !== undefined) return [];
    const names = waitingFor.filter((key) => this.isConstant(key)).map((key) => this.lineage.label(key).name);
    if (names.length === 0) return [];
    const message = `${node.name} waits for new data in ${names.join(', ')}, which only an edit can change. Set meta.statewise.max_age on it, or use updates_on: any`;
    return [{ code: 'held-forever', id: node.id, message }];
  }

  private isConstant(key: string): boolean {
    const { nodes } = this.lineage;
    const upstream = reachable([key], (each) => nodes.get(each)?.inputs.map((input) => input.key) ?? []);
    return [...upstream].every((each) => {
      const node = nodes.get(each);
      return node !== undefined && !renewsItself(node);
    });
  }
}

/** It gets new data without an edit, even if its inputs do not. */
function renewsItself({ traits, policy, doubt }: ProjectNode): boolean {
  const isTimed = policy.clock ? policy.clock !== 'ignore' : traits.clockInSql || traits.clockAtBuild;
  const isRebuilt = doubt !== undefined || policy.reuse === false || policy.maxAgeMs !== undefined;
  return Boolean(traits.holdsData && (isTimed || isRebuilt));
}
