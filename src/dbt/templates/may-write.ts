/** Whether templates may write to the warehouse while dbt renders them, as far as their text shows. */

import { normalizeTemplate } from '../../parse/jinja/normal-form.js';
import { advancesSequence, hasWritingStatement } from '../../parse/sql/write-patterns.js';
import type { MacroClosure, Piece } from './closure.js';
import { runsUnseenSql } from './static-sql.js';

/** As in `adapter.drop_relation()`, or dbt's macro of the same name, with or without `dbt.` or `default__`. */
const WRITING_CALL = new RegExp(
  String.raw`^(?:dbt\.persist_docs|(?:\w+\.)?(?:\w+__)?(?:${[
    String.raw`(?:drop|truncate|rename|alter)_relation\w*|(?:create|drop)_schema(?:_named)?|run_hooks`,
    'alter_column_(?:type|comment)|expand_target_column_types|create_indexes|apply_grants|reset_csv_table',
  ].join('|')}))$`,
);

export function runsSql(closure: MacroClosure): boolean {
  return closure.mentions('run_query', 'statement', 'adapter.execute', 'adapter.add_query');
}

export function callsWritingMacro({ mentions }: Piece): boolean {
  return [...mentions.names, ...mentions.members].some((name) => WRITING_CALL.test(name));
}

function hasWrite({ text, mentions }: Piece, dialect: string): boolean {
  // The normal form has no comments, and no `config()`, whose hooks run only in a build.
  return [normalizeTemplate(text, dialect), ...mentions.strings].some(hasWritingStatement);
}

/**
 * Whether the project's own templates spell out a write, and run SQL. Packages are left out, since many
 * have writes that no render reaches.
 */
export function spellsOutWrite(closure: MacroClosure, rootPackage: string, dialect: string): boolean {
  const own = closure.pieces.filter(({ macro }) => !macro || macro.package_name === rootPackage);
  return own.some(callsWritingMacro) || (runsSql(closure) && own.some((piece) => hasWrite(piece, dialect)));
}

/** For a dbt that no guard watches: whether rendering could write in any way that we can think of. */
export function mayWrite(closure: MacroClosure, dialect: string): boolean {
  const closures = closure.withIndirect;
  const pieces = closures.flatMap((each) => each.pieces).filter(({ isOwn }) => isOwn);
  const settings = JSON.stringify(closures.map((each) => each.settingValues));
  return (
    pieces.some(callsWritingMacro) ||
    (closures.some(runsSql) &&
      (hasWritingStatement(settings) ||
        pieces.some(
          (piece) => hasWrite(piece, dialect) || runsUnseenSql(piece.text) || advancesSequence(piece.text),
        )))
  );
}
