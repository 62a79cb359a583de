/** An object's data version from metadata alone. */
import { hashOf } from '../../../common/hash.js';
import type { ReaderDoubt } from '../../../model/doubt.js';
import { plainName } from '../../shared/names.js';
import { Failure } from '../connection/failures.js';
import type { CommitToken } from './commit-tokens.js';
import { GRANT_FIX, SIGNAL_FIX } from './doubts.js';
import type { StoredObject } from './objects.js';
import type { Dependencies } from './view-dependencies.js';

/**
 * A view's own token follows the ordinary tables beneath it. It is not known to see through a secure view or a
 * policy, or to follow a dynamic or Iceberg table, so with any of those each table is asked for its own.
 */
export function tokensNeededFor(root: StoredObject, tree: StoredObject[]): StoredObject[] {
  const isOrdinary = tree.every(
    ({ kind, isSecure, isPolicy, snapshot }) =>
      kind !== 'dynamic table' && !isSecure && !isPolicy && !snapshot,
  );
  return isOrdinary ? [root] : tree.filter(({ kind, snapshot }) => kind !== 'view' && !snapshot);
}

export function changeOf(
  object: StoredObject,
  beneath: Dependencies,
  tokens: Map<StoredObject, CommitToken>,
  shapes: Map<StoredObject, string | Failure>,
  isVouchedFor = false,
): { data: string } | ReaderDoubt {
  const unknown = `changes to ${plainName(object)} cannot be seen`;
  if ('why' in beneath) return { why: `${unknown}: ${beneath.why}`, fix: SIGNAL_FIX };
  const hidden = isVouchedFor ? undefined : beneath.hiddenPolicy;
  if (hidden) return { why: `${unknown}: ${hidden.why}`, fix: hidden.fix ?? SIGNAL_FIX };
  const signals: unknown[] = [];
  for (const part of tokensNeededFor(object, beneath.objects)) {
    const token = tokens.get(part);
    if (token instanceof Failure) return token.doubt(unknown, `${SIGNAL_FIX} ${GRANT_FIX}`);
    // A table that was never written to may have no token, but having no rows is version enough.
    if (!/^[1-9]/.test(token ?? '') && part.rows !== 0) {
      const name = part === object ? 'it' : plainName(part);
      return { why: `${unknown}: Snowflake gives no commit token for ${name}`, fix: SIGNAL_FIX };
    }
    signals.push(token);
  }
  const data = hashOf(
    ...signals,
    ...beneath.objects.flatMap(({ snapshot }) => snapshot ?? []),
    beneath.objects.map((part) => part.created),
  );
  if (beneath.objects.every(({ kind }) => kind !== 'view')) return { data };
  // Neither the token nor a creation time moves with CREATE OR ALTER, or with a change of columns beneath.
  const parts = beneath.objects.map((part) => [part.definition, shapes.get(part)]);
  const failure = parts.flat().find((each) => each instanceof Failure);
  return failure ? failure.doubt(unknown, GRANT_FIX) : { data: hashOf(data, parts) };
}
