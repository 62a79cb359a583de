import { textsIn } from '../common/records.js';
import { constraintsOf, type ManifestNode } from '../dbt/artifacts/manifest.js';
import { uniqueKeyOf } from '../dbt/project/loading.js';
import type { Job } from '../job/job.js';
import type { Relation, RelationName } from '../model/facts.js';
import { functionKey, relationKey } from '../model/keys.js';
import type { Project, ProjectNode, SourceInput, Traits } from '../model/project.js';
import { quoteName } from '../parse/sql/names.js';

/** The node's relation under another name. */
export function relationNamed(
  { profile }: Job,
  { type, relation }: ProjectNode,
  parts: RelationName | undefined,
): Relation | undefined {
  if (!parts || !relation) return undefined;
  const key = (type === 'function' ? functionKey : relationKey)(profile.location, parts);
  return {
    ...relation,
    key,
    parts,
    sql: quoteName(profile.adapter, parts.database, parts.schema, parts.name),
  };
}

/** Each push starts from production's rows, so it needs no second build on top of its own. */
const FROM_A_COPY: Traits = { mayAddRows: false, catchesUp: false, loadsUnseen: false };

/** The project as dbt builds it: what is not selected is an input. */
export function deferredTo(project: Project, production: string): Project {
  const selected = new Set(project.scope);
  const inputs = project.nodes.flatMap(({ id, key, name, relation }): SourceInput[] =>
    relation?.key === key && !selected.has(id)
      ? [{ key, id, name: `${name} in ${production}`, relation }]
      : [],
  );
  const nodes = project.nodes.filter(({ id }) => selected.has(id));
  return {
    ...project,
    isDeferred: true,
    externals: [...new Map([...project.externals, ...inputs].map((each) => [each.key, each])).values()],
    nodes: nodes.map((node) =>
      node.inProduction?.relation ? { ...node, traits: { ...node.traits, ...FROM_A_COPY } } : node,
    ),
  };
}

/** The sets of columns that the project says are unique in the node: by its `unique_key`, a primary key or one of `tests`. */
export function keysOf(node: ManifestNode, tests: ManifestNode[]): string[][] {
  const isPrimary = ({ type }: Record<string, unknown>): boolean => type === 'primary_key';
  const ofColumns = Object.entries(node.columns ?? {}).flatMap(([name, column]) =>
    constraintsOf({ ...node, constraints: column.constraints, columns: {} }).some(isPrimary) ? name : [],
  );
  const ofTests = tests.flatMap(({ test_metadata: test, config }) => {
    const argument = { unique: 'column_name', unique_combination_of_columns: 'combination_of_columns' }[
      test?.name ?? ''
    ];
    return argument && !config?.where ? [textsIn(test?.kwargs?.[argument])] : [];
  });
  const ofModel = constraintsOf(node)
    .filter(isPrimary)
    .map(({ columns }) => textsIn(columns));
  return [uniqueKeyOf(node), ofColumns, ...ofModel, ...ofTests].filter((key) => key.length > 0);
}
