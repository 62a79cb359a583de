import { messageOf, StatewiseError } from '../common/errors.js';

import { manualLink } from '../common/product.js';

export function renderError(error: unknown, debug: boolean): string {
  if (error instanceof StatewiseError)
    return `${error.message}\nFix: ${error.fix}\nManual: ${manualLink('errors', error.code)}`;
  const isSystemError = error instanceof Error && 'syscall' in error;
  const fix = isSystemError
    ? 'Check that path, its permissions and the free space.'
    : 'This is a fault in Statewise: please report it, with the output under STATEWISE_DEBUG=1.';
  return `${(debug && error instanceof Error && error.stack) || messageOf(error)}\nFix: ${fix}`;
}
