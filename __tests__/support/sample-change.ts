import type { Cause, Change } from '../../src/model/change.js';
import type { Decision } from '../../src/model/plan.js';
import type { ProjectNode } from '../../src/model/project.js';
import type { Reason } from '../../src/model/reason.js';

/** A change to `changed` models, with `downstream` more below them, for the renderers alone. */
export function sampleChange(
  changed: number,
  downstream: number,
  nameOf = (index: number) => `model_${index}`,
): Change {
  const indexes = Array.from({ length: changed + downstream }, (_, index) => index);
  const id = (index: number) => `model.shop.${index}`;
  const folder = (index: number) =>
    index < changed ? 'staging' : ['finance', 'marketing', 'product', 'support'][index % 4];
  const nodes = indexes.map((index): ProjectNode => {
    const inputs = index < changed ? [] : [{ key: id(Math.floor((index - changed) / 2)) }];
    return {
      id: id(index),
      key: id(index),
      name: nameOf(index),
      type: 'model',
      inputs,
      dependencies: { template: '' },
      traits: {},
      policy: {},
    };
  });
  const decisions = indexes.map((index): Decision => {
    const parent = Math.floor((index - changed) / 2);
    const reason: Reason =
      index < changed
        ? { code: 'code-changed', detail: 'sql' }
        : { code: 'parent-changed', detail: 'code', input: { id: id(parent), name: nameOf(parent) } };
    return {
      id: id(index),
      name: nameOf(index),
      type: 'model',
      action: 'build',
      reasons: [reason],
      seconds: 1 + (index % 7),
    };
  });
  const causeOf = (index: number): Cause => ({
    kind: 'macro',
    name: nameOf(index),
    file: `macros/${index % 40}.sql`,
    line: 3,
  });
  const warnings = indexes.slice(0, changed / 10).map((index) => ({
    code: 'old-rows' as const,
    id: id(index),
    name: nameOf(index),
    refreshable: true,
  }));
  return {
    plan: {
      environment: 'prod',
      base: 'a1'.repeat(20),
      decisions,
      warnings,
      dueAnyway: decisions,
    },
    project: {
      name: 'shop',
      adapter: 'duckdb',
      dbtVersion: '1.12.0',
      names: { location: 'here', database: 'shop' },
      cosmeticConfig: [],
      nodes,
      externals: [],
      exposures: [{ name: nameOf(-1), inputs: [id(0)] }],
      scope: [],
    },
    touchesDbt: true,
    causes: new Map(indexes.slice(0, changed).map((index) => [id(index), [causeOf(index)]])),
    noEffect: indexes
      .slice(0, changed)
      .map((index) => ({ file: `models/${nameOf(index)}.sql`, why: 'comments' })),
    files: new Map(indexes.map((index) => [id(index), `models/${folder(index)}/${index}.sql`])),
    diffOf: () =>
      Array.from({ length: 60 }, (_, line) => `${line % 2 ? '+' : '-'} '${nameOf(line)}' as column_${line},`),
  };
}
