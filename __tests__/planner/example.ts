import { COSMETIC_CONFIG } from '../../src/dbt/project/config.js';
import type { CatalogEntry, Facts, Reading } from '../../src/model/facts.js';
import { idsToBuild } from '../../src/model/plan.js';
import type { Project, ProjectNode } from '../../src/model/project.js';
import type { Outcome, Traces } from '../../src/model/trace.js';
import { tracesAfter } from '../../src/planner/after-build/traces-after.js';
import { BuildGraph } from '../../src/planner/build-graph.js';
import { checkAll, type PlanOptions } from '../../src/planner/check.js';
import type { Comparison } from '../../src/planner/second-build.js';
import type { Checked } from '../../src/planner/walk.js';
import { COSMETIC_ADAPTER_CONFIG } from '../../src/warehouse/index.js';

export const HOUR = 3_600_000;

type Extra = Partial<ProjectNode>;

export function table(name: string, reads: string[], extra: Extra = {}): ProjectNode {
  return {
    id: name,
    name,
    key: name,
    type: 'model',
    kind: 'table',
    relation: { key: name, sql: name },
    inputs: reads.map((key) => ({ key })),
    dependencies: { code: 'first', template: 'first' },
    traits: { holdsData: true },
    policy: {},
    ...extra,
  };
}

export const view = (name: string, reads: string[], extra: Extra = {}) =>
  table(name, reads, { kind: 'view', traits: {}, ...extra });

export const incremental = (name: string, reads: string[]) =>
  table(name, reads, { traits: { holdsData: true, keepsRows: true, refreshable: true } });

export const dataTest = (name: string, on: string) =>
  table(name, [on], { type: 'test', kind: undefined, relation: undefined, checks: [on] });

export const edited = (node: ProjectNode): ProjectNode => ({
  ...node,
  dependencies: { ...node.dependencies, code: 'second', template: 'second' },
});

/** Whatever is read and is no node is a source. */
export function projectOf(nodes: ProjectNode[], scope = nodes.map(({ id }) => id)): Project {
  const own = new Set(nodes.map(({ key }) => key));
  const read = new Set(nodes.flatMap(({ inputs }) => inputs.map(({ key }) => key)));
  const externals = [...read]
    .filter((key) => !own.has(key))
    .map((key) => ({ key, id: key, name: key, relation: { key, sql: key } }));
  return {
    name: 'shop',
    adapter: 'duckdb',
    dbtVersion: '1.12.0',
    names: { location: 'here', database: 'shop' },
    cosmeticConfig: [...COSMETIC_CONFIG, ...COSMETIC_ADAPTER_CONFIG],
    nodes,
    externals,
    exposures: [],
    scope,
  };
}

/** By id of each node that is not up to date: its action and reason codes. */
export function outline({ decisions }: Checked) {
  return Object.fromEntries(
    decisions
      .filter(({ reasons }) => reasons[0].code !== 'up-to-date')
      .map(({ id, action, reasons }) => [id, `${action}: ${reasons.map(({ code }) => code).join(', ')}`]),
  );
}

export const warned = ({ warnings }: Checked) => warnings.map(({ code, id }) => `${code}: ${id}`);

/** A project that has been built once. */
export class Example {
  now = Date.UTC(2030, 0, 1, 9);
  timeZone = 'UTC';
  scope?: string[];
  traces: Traces = new Map();
  readonly entries = new Map<string, CatalogEntry>();
  readonly readings = new Map<string, Reading>();
  contents?: Facts['contents'];
  private builds = 0;

  constructor(
    public nodes: ProjectNode[],
    scope?: string[],
  ) {
    this.scope = scope;
    this.build();
  }

  change(name: string, how: (node: ProjectNode) => ProjectNode) {
    this.nodes = this.nodes.map((node) => (node.name === name ? how(node) : node));
    return this;
  }

  load(source: string, data = 'more', shape = 'same') {
    this.readings.set(source, { data, shape });
    return this;
  }

  wait(hours: number) {
    this.now += hours * HOUR;
    return this;
  }

  graph() {
    return new BuildGraph(projectOf(this.nodes, this.scope), this.traces);
  }

  facts(graph = this.graph()): Facts {
    const catalog = {
      reader: 'example',
      entries: new Map(this.entries),
      unreadable: new Map(),
      timeZone: this.timeZone,
    };
    const reading = (key: string) => this.readings.get(key) ?? { data: 'same', shape: 'same' };
    const keys = graph.probes(catalog).map(({ relation }) => relation.key);
    return { ...catalog, contents: this.contents, readings: new Map(keys.map((key) => [key, reading(key)])) };
  }

  plan(options: Partial<PlanOptions> = {}) {
    const graph = this.graph();
    return checkAll(graph, this.facts(graph), {
      now: this.now,
      reuse: true,
      fullRefresh: false,
      ...options,
    });
  }

  /** Builds the plan. Nodes succeed unless `ends` says otherwise. `compared` has the results of trials. */
  build(
    ends: Record<string, Outcome['status'] | 'lost'> = {},
    options: Partial<PlanOptions> = {},
    compared: Record<string, Comparison> = {},
  ) {
    const graph = this.graph();
    const facts = this.facts(graph);
    const { decisions } = this.plan(options);
    const planned = idsToBuild({ decisions });
    const buildId = `build ${(this.builds += 1)}`;
    const outcomes = new Map<string, Outcome>();
    for (const { id, key, kind, traits } of this.nodes.filter((node) => planned.has(node.id))) {
      const status = ends[id] ?? 'success';
      if (status !== 'lost') outcomes.set(id, { status, dbtStatus: status, buildId, seconds: 1 });
      // dbt refreshes a materialized view in place, and replaces it only in a full refresh.
      const isKept =
        traits.keepsDefinition &&
        this.entries.has(key) &&
        !decisions.some((each) => each.id === id && each.fullRefresh);
      if (kind && !isKept && status !== 'failed' && status !== 'skipped')
        this.entries.set(key, { kind, stamp: buildId });
    }
    const after = { ...facts, entries: this.entries };
    const { written } = tracesAfter({
      graph,
      facts,
      plannedAt: this.now,
      planned,
      outcomes,
      after,
      decisions,
      compared: new Map(Object.entries(compared)),
    });
    this.traces = new Map([...this.traces, ...written]);
    this.now += 1;
    return this;
  }
}
