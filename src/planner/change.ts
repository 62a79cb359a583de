import type { ColumnChange } from '../model/columns.js';
import type { Facts } from '../model/facts.js';
import type { Project, ProjectNode, Traits } from '../model/project.js';
import type { Outcome, Traces } from '../model/trace.js';
import { tracesAfter } from './after-build/traces-after.js';
import { BuildGraph } from './build-graph.js';
import { carryOver } from './columns/carry-over.js';
import { columnChanges } from './columns/changes.js';
import { checkAll } from './check.js';
import type { Checked } from './walk.js';

/**
 * What going from one commit to another rebuilds. It is an ordinary plan, in an imagined warehouse
 * where the base was just built and nothing else ever happens.
 */
export function decideChange(
  base: Project,
  head: Project,
  fullRefresh: false | 'changed',
): Pick<Checked, 'decisions' | 'warnings'> & { columns: ColumnChange[] } {
  const [before, after] = alignCode(base, head);
  const facts = unchangingFacts(before, after);
  const graph = new BuildGraph(after, imaginedTraces(before, facts));
  const { decisions, warnings, columnsOf } = checkAll(graph, facts, {
    now: 0,
    reuse: true,
    fullRefresh,
  });
  const selected = new Set(head.scope);
  const edited = decisions.filter(({ id, grounds }) => selected.has(id) && grounds?.isEdited);
  return {
    columns: columnChanges(graph, new Set(edited.map(({ id }) => id)), columnsOf),
    decisions: decisions.filter(({ id }) => selected.has(id)),
    warnings: warnings.filter(({ id }) => id !== undefined && selected.has(id)),
  };
}

/** The traces that a first build of all the project would leave. */
export function tracesOfBase(base: Project): Traces {
  const [aligned] = alignCode(base, base);
  return imaginedTraces(aligned, unchangingFacts(aligned, aligned));
}

function imaginedTraces(project: Project, facts: Facts): Traces {
  const built: Outcome = { status: 'success', dbtStatus: 'success', buildId: 'base', seconds: 0 };
  const { written: traces } = tracesAfter({
    graph: new BuildGraph(project, new Map()),
    facts,
    after: facts,
    plannedAt: 0,
    planned: new Set(),
    outcomes: new Map(project.nodes.map((node) => [node.id, built])),
  });
  return new Map([...traces, ...carryOver(new BuildGraph(project, traces), facts, [], traces).traces]);
}

/** The node without all that can build it although no code changed. */
export function withOnlyCode(node: ProjectNode): ProjectNode {
  return {
    ...node,
    traits: { ...node.traits, ...WITHOUT_OWN_CAUSES },
    policy: { clock: 'ignore' },
    alsoCreates: undefined,
    stampedBy: undefined,
    failsFrom: undefined,
    doubt: undefined,
  };
}

/** Turns off the traits that can build a node although no code changed. */
const WITHOUT_OWN_CAUSES: Traits = {
  dependsOnOwnExistence: false,
  cascades: undefined,
  selfRefreshing: false,
  catchesUp: false,
  loadsUnseen: false,
  mayAddRows: false,
  mayDifferAgain: false,
  runHooksWrite: false,
};

/** Selects everything, drops policies and doubts, and compares templates where a side did not compile. */
function alignCode(base: Project, head: Project): [Project, Project] {
  const uncompiled = new Set(
    [...base.nodes, ...head.nodes]
      .filter((node) => node.dependencies.code === undefined)
      .map((node) => node.key),
  );
  const literals = new Set(
    [...base.externals, ...head.externals].filter((each) => each.literal).map(({ key }) => key),
  );
  const plain = (node: ProjectNode): ProjectNode => {
    const aligned = withOnlyCode(node);
    if (!uncompiled.has(node.key)) return aligned;
    const dependencies = { ...node.dependencies, code: node.dependencies.template };
    const inputs = node.inputs.filter(({ key }) => !literals.has(key));
    return { ...aligned, dependencies, inputs, outline: undefined };
  };
  const align = (project: Project): Project => ({
    ...project,
    runHooks: undefined,
    nodes: project.nodes.map(plain),
    externals: project.externals.map((external) => ({ ...external, doubt: undefined })),
    scope: project.nodes.map((node) => node.id),
  });
  return [align(base), align(head)];
}

function unchangingFacts(base: Project, head: Project): Facts {
  return {
    reader: 'imagined',
    entries: new Map(
      base.nodes.flatMap(({ relation, kind }) =>
        relation ? [[relation.key, { kind: kind ?? 'table' }]] : [],
      ),
    ),
    readings: new Map(
      [...base.externals, ...head.externals].map(({ key }) => [key, { data: 'same', shape: 'same' }]),
    ),
    unreadable: new Map(),
    timeZone: 'UTC',
  };
}
