/** Says when the outline of a node's compiled SQL tells all that its build does with its inputs. */

import { checkOfCode } from '../../../common/public-text.js';
import { hasVolatilePart } from '../../../model/columns.js';
import type { Traits } from '../../../model/project.js';
import { jinjaTokens, parseTemplate } from '../../../parse/jinja/parser.js';
import { analyzeSql, type SqlAnalysis } from '../../../parse/sql/analyze.js';
import { namesInFragment, type QueryOutline } from '../../../parse/sql/outline/index.js';
import { scanCode } from '../../../parse/sql/statements.js';
import { adapterOf } from '../../../warehouse/index.js';
import { foreignKeysOf, type Manifest, type ManifestNode } from '../../artifacts/manifest.js';
import { firstBuildTakesAll } from '../../templates/branches.js';
import { isComputed, isThis, staticSql, THIS } from '../../templates/static-sql.js';
import type { HiddenCode } from '../hooks/hidden-code.js';
import { isCustom } from '../materializations.js';

export interface Rendered {
  node: ManifestNode;
  analysis: SqlAnalysis;
  traits: Traits;
  /** Its `is_incremental()` blocks, if nothing else depends on whether its table exists. */
  blocks: string | undefined;
  readsItself: boolean;
}

export function outlineOfNode(rendered: Rendered, { metadata }: Manifest): QueryOutline | undefined {
  const { node, analysis, traits, blocks, readsItself } = rendered;
  const { adapter_type: dialect, invocation_id: invocationId } = metadata;
  const options = { ofEachBuild: invocationId ?? undefined, storesCtes: adapterOf(dialect).storesCtes };
  // Another dbt command, such as a full refresh, may use columns that this rendering does not.
  if (traits.runsDifferently || traits.seesBatch || analysis.opaque.length > 0) return undefined;
  // Its column names may come from rows, as a pivot's do, and the state holds no rows.
  if (traits.queriesData) return undefined;
  if (!traits.dependsOnOwnExistence) return analysis.outline(options);

  // One compile shows one branch, so the names in the blocks count as filters wherever they may stand.
  const template = node.raw_code ?? '';
  if (blocks === undefined || !firstBuildTakesAll(template)) return undefined;
  const [sql = ''] = staticSql(blocks, new Set());
  const fragment = scanCode(sql, dialect);
  const filters = fragment && namesInFragment(fragment);
  if (!filters) return undefined;
  const showsAll = readsItself || (!isComputed([sql]) && onlyFilters(blocks, sql, dialect));
  return showsAll ? analysis.outline({ ...options, filters }) : undefined;
}

/** Whether a column's name may come from the value of a variable or a var, or with `hasAsked` from a row. Reports and the state show an outline's names. */
export function namesValue({ columns, uses }: QueryOutline, hasAsked: boolean): boolean {
  const names = [
    ...columns.flatMap(({ name, star }) => [name, star?.except]),
    ...uses.flatMap(({ values, allBut, names: present }) => [values, allBut, present]),
  ];
  return !checkOfCode({ hasAsked })(names.flat().join(' '));
}

export function isRepeatable(outline: QueryOutline | undefined): boolean {
  return outline !== undefined && !hasVolatilePart(outline);
}

function onlyFilters(blocks: string, sql: string, dialect: string): boolean {
  const conditions = parseTemplate(blocks).filter(({ kind }) => kind === 'statement');
  return (
    conditions.every(({ text }) =>
      /^(?:if is_incremental \( \)|else|endif)$/.test(jinjaTokens(text).join(' ')),
    ) &&
    !/\b(?:union|intersect|except|join)\b/i.test(sql) &&
    analyzeSql(`select 1 from ${THIS} ${sql}`, dialect).relations.every(({ parts }) => isThis(parts))
  );
}

/**
 * Whether more than the rows of its inputs ties a node to them: a hook or a materialisation that may read
 * them or act on them, or a foreign key, which the build of the other table drops.
 */
export function isBoundToInputs(node: ManifestNode, hidden: HiddenCode, traits: Traits): boolean {
  return (
    isCustom(node) ||
    traits.keepsDefinition === true ||
    hidden.needsLog ||
    hidden.reads.length > 0 ||
    hidden.closures.some(
      (closure) =>
        closure.texts.length > 0 &&
        (closure.mentions('ref', 'source', 'graph', 'depends_on') ||
          closure.texts.some((text) => /\breferences\b/i.test(text))),
    ) ||
    foreignKeysOf(node).length > 0
  );
}
