import { hashOf } from '../../common/hash.js';
import type { ReaderDoubt } from '../../model/doubt.js';
import type { Catalog, Probe, Reading, Relation } from '../../model/facts.js';
import { type Answer, type Row, rowError } from './sql-runner.js';

export const NAME_A_SIGNAL = 'give the source a loaded_at_field or loaded_at_query';
export const OFFER_A_SIGNAL = `${NAME_A_SIGNAL}, or set meta.statewise.changes: rows to have its rows hashed`;
export const TRUST_THE_QUERY =
  'give the source a loaded_at_field that moves with every change, and set meta.statewise.changes: loaded-at';

export const MISSING: ReaderDoubt = {
  why: 'it is missing or not granted',
  fix: 'create it, or grant it to the role',
};

export function missingDoubt(relation: Relation, catalog: Catalog): ReaderDoubt | undefined {
  if (!relation.parts || catalog.entries.has(relation.key)) return undefined;
  return catalog.unreadable.get(relation.key) ?? MISSING;
}

export function decidesAlone({ query, queryAlone }: Probe): boolean {
  return Boolean(query && queryAlone);
}

export interface Answers {
  /** To the user's query. */
  loadedAt?: Answer;
  /** To the reader's own question about the rows. */
  signal?: Answer;
  shape?: Answer;
}

export function readingOf(probe: Probe, { loadedAt, signal, shape }: Answers): Reading {
  const failure = (answer?: Answer): string | undefined =>
    answer && 'error' in answer ? rowError(answer.error.split('\n')[0] ?? '') : undefined;
  const rows = (answer?: Answer): Row[] => (answer && 'rows' in answer ? answer.rows : []);
  const queryError = failure(loadedAt);
  if (queryError !== undefined)
    return { doubt: { why: `its loaded_at query failed (${queryError})`, fix: 'correct that query' } };
  const error = failure(signal) ?? failure(shape);
  if (error !== undefined)
    return { doubt: { why: `it could not be scanned (${error})`, fix: TRUST_THE_QUERY } };
  return {
    data: loadedAt && signal ? hashOf(rows(loadedAt), rows(signal)) : hashOf(rows(loadedAt ?? signal)),
    shape: hashOf(rows(shape)),
  };
}
