/** Ways in which a query can tell two tables apart that hold the same rows. */

import { wordSet } from '../../../common/text.js';
import type { Code } from '../code.js';
import { isName } from '../select-list.js';
import { followsOrder } from './calls.js';

const PSEUDO_COLUMNS = wordSet(
  'rowid rownum ctid xmin xmax cmin cmax tableoid _metadata _table_suffix _file_name',
);
const BY_PLACE_OR_TIME = wordSet('positional tablesample system_time');
const CLAUSES_ON_A_TABLE = wordSet('changes at before sample');
const LIMITS = wordSet('limit top offset');

/** Whether the token reads where or when rows were stored. */
export function isStorageAt(code: Code, at: number): boolean {
  if (!isName(code, at)) return false;
  const [key, next] = [code.key(at), code.key(at + 1)];
  const name = code.kind(at) === 'quoted' ? code.text(at).slice(1, -1).toLowerCase() : key;
  return (
    PSEUDO_COLUMNS.has(name) ||
    name.startsWith('metadata$') ||
    name.startsWith('_partition') ||
    BY_PLACE_OR_TIME.has(key) ||
    (next === '(' && CLAUSES_ON_A_TABLE.has(key)) ||
    (key === 'as' && next === 'of') ||
    (key === 'using' && next === 'sample')
  );
}

export function readsStorage(code: Code): boolean {
  return code.tokens.some((_token, at) => isStorageAt(code, at));
}

/** Whether a call or a limit depends on an order of the rows that the query does not give. */
export function followsRowOrder(code: Code): boolean {
  const hasOrder = (at: number): boolean =>
    code.around.some((bracket, each) => bracket === code.around[at] && code.key(each) === 'order');
  return code.tokens.some((_token, at) => {
    const [key, next] = [code.key(at), code.text(at + 1)];
    const isLimit = LIMITS.has(key) && code.kind(at + 1) === 'number' && next !== '0';
    const takesSome = isLimit || key === 'fetch' || (key === 'distinct' && code.key(at + 1) === 'on');
    return takesSome ? !hasOrder(at) : next === '(' && followsOrder(code, at);
  });
}
