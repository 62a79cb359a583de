import * as z from 'zod';
import { plainName } from '../../shared/names.js';
import { escapedLiteral } from '../../shared/sql-runner.js';
import { readInBatches } from '../connection/batches.js';
import type { Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName } from '../names.js';
import type { StoredObject } from './objects.js';

export type CommitToken = string | null | Failure;

const TOKENS_PER_STATEMENT = 500;
const token = z.string().nullable();

/** Needs no warehouse. As text, because a double would round the 19 digits. */
export function readCommitTokens(
  session: Session,
  objects: StoredObject[],
): Promise<Map<StoredObject, CommitToken>> {
  return readInBatches(objects, {
    size: TOKENS_PER_STATEMENT,
    mention: (object) => `'${plainName(object)}'`,
    async read(batch) {
      const calls = batch.map(
        (object, index) =>
          `to_varchar(system$last_change_commit_time(${escapedLiteral(fullName(object))})) as T${index}`,
      );
      const [row] = await session.run(`select ${calls.join(',\n')}`);
      return batch.map((_object, index) => token.parse(row?.[`T${index}`]));
    },
  });
}
