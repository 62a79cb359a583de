/** Finds the SQL and the Jinja that a node's properties hold, apart from its hooks. */

import { asRecord, textsIn } from '../../../common/records.js';
import { CLOCK_IN_TEXT } from '../../../parse/sql/clock.js';
import { constraintsOf, foreignKeysOf, hasContract, type ManifestNode } from '../../artifacts/manifest.js';
import { hasJinja } from '../../templates/mentions.js';
import { isIgnoredConfig } from '../config.js';

export const COMPARES = /[<>]|\bbetween\b/i;

const SQL_CONFIG = [
  'fail_calc',
  'warn_if',
  'error_if',
  'incremental_predicates',
  'predicates',
  'unique_key',
  'updated_at',
  'check_cols',
];

/** The expressions of an enforced contract's constraints. */
export function sqlInConstraints(node: ManifestNode): string[] {
  const constraints = hasContract(node) ? constraintsOf(node) : [];
  return constraints.flatMap(({ type, expression }) =>
    textsIn(expression).map((text) =>
      type === 'foreign_key' ? `(select 1 from ${text.replace(/\(.*/s, '')})` : text,
    ),
  );
}

/**
 * dbt pastes these settings, a contract's constraints and types, and a function's defaults into its own statements.
 * There they may read a table, call a function or name a type.
 */
export function sqlInConfig(node: ManifestNode): string[] {
  const { config } = node;
  const defaults = (node.arguments ?? []).flatMap((argument) => textsIn(argument.default_value));
  const texts = [...sqlInConstraints(node), ...defaults];
  const types = [
    ...(hasContract(node)
      ? Object.values(node.columns ?? {}).map((column) => asRecord(column).data_type)
      : []),
    ...Object.values(asRecord(config?.column_types)),
  ];
  texts.push(...new Set(types.flatMap(textsIn).map((type) => `cast(null as ${type})`)));
  for (const key in config) {
    const value = config[key];
    if (!value || isIgnoredConfig(key)) continue;
    // An adapter may paste any other, as dbt-duckdb does the parts of a merge.
    for (const text of textsIn(value))
      if (SQL_CONFIG.includes(key) || /\(\s*select\b/i.test(text) || CLOCK_IN_TEXT.test(text))
        texts.push(text);
  }
  // Most are a column's name or the default of `fail_calc`, which need no analysis.
  return texts.filter((text) => text !== 'count(*)' && /[(_]/.test(text));
}

export function hasForeignKey(node: ManifestNode): boolean {
  return hasContract(node) && foreignKeysOf(node).length > 0;
}

export function hasNamedConstraint(node: ManifestNode): boolean {
  return hasContract(node) && constraintsOf(node).some(({ name }) => name);
}

/** dbt renders a generic test's arguments. `all` also has the nested ones, and bare calls such as `var('a')`. */
export function templatesInTestArguments(node: ManifestNode): { plain: string[]; all: string[] } {
  const values = Object.values(node.test_metadata?.kwargs ?? {});
  return {
    plain: values.filter((value) => typeof value === 'string').filter(hasJinja),
    all: values
      .flatMap(textsIn)
      .map((text) => (/^\s*(env_var|var)\s*\(.+\)\s*$/s.test(text) ? `{{ ${text} }}` : text))
      .filter(hasJinja),
  };
}

/** The templates of a function's other signatures. dbt renders them with the function, and keeps them out of its compiled code. */
export function overloadsOf({ overloads }: ManifestNode): string[] {
  return overloads ? [overloads].flat().flatMap((each) => textsIn(asRecord(each).raw_body)) : [];
}
