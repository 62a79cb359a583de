/** Whether templates may write to the warehouse while dbt renders them, as far as their text shows. */

import { normalizeTemplate } from '../../parse/jinja/normal-form.js';
import type { MacroClosure, Piece } from './closure.js';
import { runsUnseenSql } from './static-sql.js';

const KINDS = 'table|view|schema|database|index|function|macro|procedure|sequence|type|trigger';

/** Matches where a statement that writes begins. */
export const STARTS_A_WRITE = new RegExp(
  String.raw`(?<![\w.])(?=${[
    String.raw`insert\s+(?:into|overwrite|or|all)\b|delete\s+from\b|merge\s+into\b`,
    String.raw`copy\s+(?:into\b|\(|[^;]{1,200}?\s(?:from|to)\s)`,
    String.raw`update\s[^;]{1,200}?\sset\s|truncate\s+[^\s(]|(?:grant|revoke)\s[^;]{1,200}?\s(?:on|to|from)\s`,
    String.raw`(?:create|drop|alter|refresh)\s+(?:\w+\s+){0,4}?(?:${KINDS})\b|comment\s+on\b`,
    String.raw`(?<!%[-+]?\s*)(?:call\s+[^\s(]+\s*\(|do\s+\$)|execute\s+immediate\b`,
  ].join('|')})`,
  'gi',
);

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

const ADVANCES_SEQUENCE = /\b(?:next|set)val\s*\(/i;

function hasWrite({ text, mentions }: Piece, dialect: string): boolean {
  // The normal form has no comments, and no `config()`, whose hooks run only in a build.
  return [normalizeTemplate(text, dialect), ...mentions.strings].some(
    (each) => each.search(STARTS_A_WRITE) >= 0,
  );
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
  const closures = closure.indirect ? [closure, closure.indirect.closure] : [closure];
  const pieces = closures.flatMap((each) => each.pieces).filter(({ hash }) => hash);
  const settings = JSON.stringify(closures.map((each) => each.settingValues));
  return (
    pieces.some(callsWritingMacro) ||
    (closures.some(runsSql) &&
      (settings.search(STARTS_A_WRITE) >= 0 ||
        pieces.some(
          (piece) =>
            hasWrite(piece, dialect) || runsUnseenSql(piece.text) || ADVANCES_SEQUENCE.test(piece.text),
        )))
  );
}
