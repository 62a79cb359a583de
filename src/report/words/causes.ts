import { omit } from '../../common/records.js';
import type { Label, Reason } from '../../model/reason.js';
import { wordDoubt } from './doubts.js';
import { capitalized, listOf } from './phrases.js';
import { wordReason } from './reasons.js';

export interface CauseWords {
  /** Stands before a count, as in "raw.orders has new data: 41 models". */
  title: string;
  advice?: string;
}

const MOST_INPUTS = 3;

const CODE_CHANGED: Partial<Record<string, string>> = {
  sql: 'Compiled SQL changed',
  'introspected-sql': 'Compiled SQL changed with what its Jinja reads from the warehouse',
  python: 'Python code changed',
  seed: 'Seed file changed',
  'unit-test': 'Unit test or its model changed',
  'old-rows': 'Old rows were built with other logic',
};

const NEVER_BUILT = {
  'no-build': 'No earlier build',
  'no-test-run': 'No earlier result',
  added: 'No earlier build',
  differs: 'Differs from production',
  follows: 'Downstream of what differs from production',
  needed: "Needed here, since production's cannot be seen or used from this target",
};

const LAST_BUILD = {
  failed: 'Failed last time',
  'run-hooks': 'The on-run-end hooks did not succeed',
  'failed-test': 'Failed last time',
  partial: 'Last built on part of the data',
  unreported: 'No result from the last build',
};

const BATCHES: Record<Extract<Reason, { code: 'batches' }>['detail'], string> = {
  new: 'Has batches that never ran',
  owed: 'Has unfinished batches',
  displaced: 'Has unfinished batches',
  rewritten: 'Has batches that were changed since their build',
  unhashed: 'Has batches that are not hashed yet',
  expired: 'Keeps batches whose input has expired',
  emptied: 'Keeps batches whose input has become empty',
  later: 'Gets its batches once its inputs are built',
  plain: "Gets plain dbt's batches",
};

/** Words for a reason that many nodes share. `inputs` are all those that have this kind of reason. */
export function wordCause(reason: Reason, inputs: Label[]): CauseWords {
  const names = listOf(
    inputs.map(({ name }) => name),
    MOST_INPUTS,
  );
  if (reason.code === 'unknown' && reason.detail !== 'no-stamp') {
    const { why, fix } = wordDoubt(reason.doubt);
    const title = {
      input: `Cannot tell whether ${names} changed`,
      existence: 'Cannot tell whether the relation exists',
      'own-code': 'Cannot be reused',
    }[reason.detail];
    return { title, advice: `${capitalized(why)}. Fix: ${fix}` };
  }
  if (reason.code === 'batches') return { title: BATCHES[reason.detail] };
  if (inputs.length === 0) return { title: ownTitle(reason) };
  if (inputs.length > 1 && reason.code === 'new-data' && !reason.detail && reason.before)
    return { title: `${names} have new data` };
  if (reason.code === 'test-failed') return { title: `${names} failed last time` };
  const input = { id: '', name: inputs.length > 1 ? `each of ${names}` : names };
  const shared = omit(reason, ['columns', 'batches']) as Reason;
  const title = wordReason('input' in shared ? { ...shared, input } : shared);
  return { title: title.startsWith(names) ? title : capitalized(title) };
}

/** It names no relation and no time, since those differ from node to node. */
function ownTitle(reason: Reason): string {
  if (reason.code === 'never-built') return NEVER_BUILT[reason.detail];
  if (reason.code === 'config-changed' && reason.key) return `Config ${reason.key} changed`;
  if (reason.code === 'last-build-failed') return LAST_BUILD[reason.detail];
  if (reason.code === 'unused-columns') return 'Uses no column that changed';
  if (reason.code === 'up-to-date' && reason.clock)
    return `Reads the current time, and is built for that once each ${reason.clock}`;
  if (reason.code === 'same-rows') return 'Its inputs have the same rows';
  if (reason.code === 'max-age') return 'Older than max_age';
  if (reason.code === 'unknown') return 'Could not be read after the last build';
  if (reason.code === 'missing')
    return reason.detail === 'absent' ? 'Missing or not granted' : 'Replaced by another kind of relation';
  if (reason.code === 'modified-outside')
    return capitalized(`${reason.part ? `${reason.part} ` : ''}changed outside Statewise`);
  if (reason.code === 'clock-moved' && !reason.inRunHooks)
    return `Reads the current time${reason.grain === 'run' ? '' : `, and a new ${reason.grain} has begun`}`;
  const title = reason.code === 'code-changed' ? CODE_CHANGED[reason.detail] : undefined;
  return title ?? capitalized(wordReason(reason));
}
