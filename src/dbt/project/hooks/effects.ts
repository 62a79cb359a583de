import { asRecord, asText } from '../../../common/records.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { writtenTables } from '../../../parse/sql/writes.js';
import type { MacroClosure } from '../../templates/call-graph.js';
import { isComputed, staticSql, THIS } from '../../templates/static-sql.js';

export interface NamedRead {
  parts: string[];
  sql: string;
}

/** What templates that are never compiled for us may do when they run. */
export interface Effects {
  /** The last part of each name they write to, in lower case. */
  writes: Set<string>;
  writesItself: boolean;
  /** They write to a name that Jinja computes. */
  writesComputed: boolean;
  /** They call a procedure or run SQL from a string. */
  opaque: boolean;
  reads: NamedRead[];
  readsClock: boolean;
}

export function readsJinjaClock(closure: MacroClosure): boolean {
  if (closure.mentions('run_started_at')) return true;
  return (
    closure.mentions('modules') &&
    [...closure.all('members')].some((name) => /\.(now|utcnow|today)$/.test(name))
  );
}

export function sqlOf(closure: MacroClosure): string[] {
  const macros = new Set(closure.macros.map(({ name }) => name));
  return closure.texts.flatMap((text) => staticSql(text, macros));
}

export function effectsOf(closure: MacroClosure, dialect: string): Effects {
  const sqls = sqlOf(closure);
  const written = sqls.map((sql) => writtenTables(sql, dialect));
  const analyses = sqls.map((sql) => analyzeSql(sql, dialect));
  const targets = written.flatMap(({ names }) => names).map((parts) => parts.at(-1)?.toLowerCase() ?? '');
  const writes = new Set(targets.filter((name) => name !== THIS && !isComputed([name])));
  // An unqualified name may well be a CTE that another piece of the template defines.
  const isKnowable = ({ parts }: NamedRead): boolean =>
    parts.length > 1 && !isComputed(parts) && !writes.has(parts.at(-1)?.toLowerCase() ?? '');
  return {
    writes,
    writesItself: targets.includes(THIS),
    writesComputed: isComputed(targets),
    opaque: written.some(({ opaque }) => opaque),
    reads: analyses.flatMap(({ relations }) => relations).filter(isKnowable),
    readsClock: analyses.some(({ readsClock }) => readsClock) || readsJinjaClock(closure),
  };
}

export const HOOK_KEYS = ['pre-hook', 'pre_hook', 'post-hook', 'post_hook', 'sql_header'];

export interface Hook {
  name: 'pre-hook' | 'post-hook' | 'sql_header';
  sql: string;
  transaction: boolean;
}

export function hooksOf(config: Record<string, unknown>): Hook[] {
  return HOOK_KEYS.flatMap((key) =>
    [config[key]].flat().flatMap((hook): Hook[] => {
      const sql = asText(hook) ?? asText(asRecord(hook).sql);
      const name = key.replace('_hook', '-hook') as Hook['name'];
      return sql ? [{ name, sql, transaction: asRecord(hook).transaction !== false }] : [];
    }),
  );
}
