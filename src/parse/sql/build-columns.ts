import { wordSet } from '../../common/text.js';
import type { BuildColumns } from '../../model/project.js';
import { type Code, indexesFrom } from './code.js';
import type { Dialect } from './dialects.js';
import { readName } from './names.js';
import { scanCode } from './statements.js';

/** Words in a select item that name no column. */
const NOT_A_COLUMN = wordSet(`as at time zone with without local precision varying character double interval
  timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz datetime date text varchar string uuid bigint
  int integer current_timestamp localtimestamp current_time localtime current_date sysdate epoch from`);
const ENDS_AN_ITEM = new Set([',', 'from', ')', 'union', '']);
/** A copy of any other column is compared like the rest, which at worst gives a false alarm. */
export const MAY_HOLD_BUILD = /load|buil[dt]|run|invocation|batch|dbt|etl|insert|process|refresh|stamp/i;
const RENAMES_BUILD_COLUMN = new RegExp(`(?:${MAY_HOLD_BUILD.source})\\w*["\`)]*\\s+as\\s+["\`\\w]`, 'i');

/**
 * Finds the select items that hold nothing but the time or the id of the build, and those that may copy
 * such a column under another name. `isOfBuild` judges the text of an item that names no column.
 */
export function findBuildColumns(
  sql: string,
  dialect: Dialect,
  isOfBuild: (text: string) => boolean,
): BuildColumns {
  const found: BuildColumns = { own: [], copies: [] };
  const code = scanCode(sql, dialect);
  if (!code) return found;
  const { around } = code;
  for (let at = 0; at < code.length; at++) {
    const alias = code.key(at) === 'as' ? readName(code, at + 1) : undefined;
    const name = alias?.parts[0]?.toLowerCase();
    if (!alias || !name || !ENDS_AN_ITEM.has(code.key(alias.end))) continue;
    const level = around[at] ?? -1;
    let start = at;
    while (
      start > level + 1 &&
      !(around[start - 1] === level && [',', 'select', 'distinct'].includes(code.key(start - 1)))
    )
      start--;
    // `cast(x as date)` has an `as` too.
    if (start === level + 1) continue;
    const [column, ...others] = columnsIn(code, start, at);
    if (column === undefined && isOfBuild(code.slice(start, at - 1))) found.own.push(name);
    else if (
      column &&
      others.length === 0 &&
      !isCut(code, start, at) &&
      column !== name &&
      MAY_HOLD_BUILD.test(column)
    )
      found.copies.push([name, column]);
  }
  return found;
}

/** Tells without scanning that a query copies no such column. */
export function mayCopyBuildColumn(sql: string): boolean {
  return RENAMES_BUILD_COLUMN.test(sql);
}

/** The day or the hour of a build is data, which a later build may keep or add to. */
function isCut(code: Code, start: number, end: number): boolean {
  return indexesFrom(start, end).some((at) => /^(?:(?:to_)?date|\w*trunc)$/.test(code.key(at)));
}

function columnsIn(code: Code, start: number, end: number): string[] {
  const columns: string[] = [];
  for (let at = start; at < end; at++) {
    const isName =
      code.kind(at) === 'quoted' || (code.kind(at) === 'word' && !NOT_A_COLUMN.has(code.key(at)));
    if (isName && !['(', '.'].includes(code.key(at + 1)) && !['::', 'as'].includes(code.key(at - 1)))
      columns.push(code.text(at).replace(/["`]/g, '').toLowerCase());
  }
  return columns;
}
