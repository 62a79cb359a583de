import { relationOfKey, unmeasuredKey } from '../../model/keys.js';
import type { ProjectNode } from '../../model/project.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import type { MacroClosure } from '../templates/closure.js';

const CATALOGUE =
  /information_schema|pg_catalog|\b(pg|svv|duckdb)_\w+|\bsystem\.|(^|\*\/|["'}])\s*(show|describe|desc)\s+\w/im;
/** With these a template can name a relation that no `ref()` or `source()` gave it. */
const NAMES_RELATIONS =
  /Relation\.create|adapter\.(get_relation|list_|check_schema|already_exists|get_column_schema|get_columns_in_table)|\.(incorporate|replace_path)\b|make_\w+_relation|list_relations|list_schemas/;

/**
 * Whether a template that asks the warehouse asks only about the node's own inputs. If so, its answer
 * cannot change unless an input does, and then the node is built anyway. `queries` are those that dbt
 * ran while compiling it; undefined when they were not logged.
 */
export function asksOnlyAboutInputs(
  node: ProjectNode,
  closure: MacroClosure,
  queries: string[] | undefined,
  dialect: string,
): boolean {
  if (closure.texts.some((text) => NAMES_RELATIONS.test(text) || CATALOGUE.test(text))) return false;
  if (!node.traits.queriesData) return true;
  const known = new Set(
    [node, ...node.inputs].map(({ key }) =>
      Object.values(relationOfKey(unmeasuredKey(key))?.parts ?? {})
        .filter(Boolean)
        .join('\n'),
    ),
  );
  // The template has no query of the catalogue, so those are the adapter's, about relations that it was given.
  const own = queries?.filter((sql) => !CATALOGUE.test(sql) && !/^\s*(begin|commit|rollback)\b/i.test(sql));
  if (!own || own.length === 0) return false;
  return own
    .map((sql) => analyzeSql(sql, dialect))
    .every(
      ({ relations, files, opaque, readsClock }) =>
        relations.length > 0 &&
        !readsClock &&
        files.length + opaque.length === 0 &&
        relations.every(({ parts }) => known.has(parts.join('\n'))),
    );
}
