import { packOutline } from '../../src/model/columns.js';
import type { Project, ProjectNode } from '../../src/model/project.js';
import { analyzeSql } from '../../src/parse/sql/analyze.js';
import { decideChange } from '../../src/planner/change.js';

/** A table model with this SQL. A relation's key is the last part of its name. */
export function modelOf(name: string, sql: string, dialect: string): ProjectNode {
  const analysis = analyzeSql(sql, dialect);
  const keyOf = (parts: string[]) => parts.at(-1)!.toLowerCase();
  const outline = analysis.outline();
  const code = analysis.canonical();
  return {
    id: name,
    name,
    key: name,
    type: 'model',
    kind: 'table',
    relation: { key: name, sql: name },
    inputs: analysis.relations.map(({ parts }) => ({ key: keyOf(parts) })),
    outline: outline && { ...packOutline(outline), inputs: outline.relations.map(keyOf) },
    dependencies: { code, template: code },
    traits: { holdsData: true },
    policy: {},
  };
}

/** What no node builds is a source. */
export function projectWith(nodes: ProjectNode[]): Project {
  const read = new Set(nodes.flatMap(({ inputs }) => inputs.map(({ key }) => key)));
  const sources = [...read].filter((key) => !nodes.some((node) => node.key === key));
  return {
    name: 'shop',
    adapter: 'imagined',
    dbtVersion: '1.12.0',
    names: { location: 'here', database: 'shop' },
    cosmeticConfig: [],
    nodes,
    externals: sources.map((key) => ({ key, id: key, name: key, relation: { key, sql: key } })),
    exposures: [],
    scope: nodes.map(({ id }) => id),
  };
}

/** Plans the change from one set of models to another. Each is SQL by name, and `edits` has those that differ. */
export function planEdit(dialect: string, models: Record<string, string>, edits: Record<string, string>) {
  const [base, head] = [models, { ...models, ...edits }].map((all) =>
    projectWith(Object.entries(all).map(([name, sql]) => modelOf(name, sql, dialect))),
  );
  const plan = decideChange(base, head, false);
  return { ...plan, built: plan.decisions.flatMap(({ name, action }) => (action === 'build' ? name : [])) };
}
