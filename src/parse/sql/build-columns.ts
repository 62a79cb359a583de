import { wordSet } from '../../common/text.js';
import type { BuildColumns } from '../../model/project.js';
import { grainOfColumn } from './clock-use.js';
import { type Code, indexesFrom } from './code.js';
import { nameAt, readName } from './names.js';
import { isName } from './select-list.js';

/** Words in a select item that name no column. */
const NOT_A_COLUMN = wordSet(`as at time zone with without local precision varying character double interval
  timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz datetime date text varchar string uuid bigint
  int integer current_timestamp localtimestamp current_time localtime current_date sysdate epoch from`);
const ENDS_AN_ITEM = new Set([',', 'from', ')', 'union', '']);
/** A copy of any other column is compared like the rest, which at worst gives a false alarm. */
export const MAY_HOLD_BUILD = /load|buil[dt]|run|invocation|batch|dbt|etl|insert|process|refresh|stamp/i;
const RENAMES_BUILD_COLUMN = new RegExp(`(?:${MAY_HOLD_BUILD.source})[^,]{0,80}?\\sas\\s+["\`\\w]`, 'i');

export interface PossibleBuildColumns extends Pick<BuildColumns, 'copies'> {
  /** The select items that name no column, and so may hold nothing but the time or the id of the build. */
  constants: { name: string; text: string }[];
  /** The other items that have a string in them. */
  withStrings: { name: string; text: string }[];
}

export function findBuildColumns(code: Code): PossibleBuildColumns {
  const found: PossibleBuildColumns = { constants: [], withStrings: [], copies: [] };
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
    if (column !== undefined && indexesFrom(start, at).some((each) => code.kind(each) === 'string'))
      found.withStrings.push({ name, text: code.slice(start, at - 1) });
    if (column === undefined) found.constants.push({ name, text: code.slice(start, at - 1) });
    // The day or the hour of a build is data, which a later build may keep or add to.
    else if (others.length === 0 && !grainOfColumn(code, column)) {
      const source = nameAt(code, column);
      if (source !== name && MAY_HOLD_BUILD.test(source)) found.copies.push([name, source]);
    }
  }
  return found;
}

/** Tells without scanning that a query copies no such column. */
export function mayCopyBuildColumn(sql: string): boolean {
  return RENAMES_BUILD_COLUMN.test(sql);
}

function columnsIn(code: Code, start: number, end: number): number[] {
  return indexesFrom(start, end).filter(
    (at) =>
      isName(code, at) &&
      !NOT_A_COLUMN.has(code.key(at)) &&
      !['(', '.'].includes(code.key(at + 1)) &&
      !['::', 'as'].includes(code.key(at - 1)),
  );
}
