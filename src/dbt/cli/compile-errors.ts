/** Reads what dbt printed when it could not parse or compile. */

import { StatewiseError } from '../../common/errors.js';
import { hasGivenValues, logOnly } from '../../common/public-text.js';
import type { ManifestNode } from '../artifacts/manifest.js';
import { filesNotInUtf8 } from '../compile-cache/project-files.js';
import type { Setup } from '../config/setup.js';
import { dbtError, type DbtExit } from './process.js';

export function isNamedIn(error: string, node: ManifestNode | undefined): boolean {
  if (!node) return false;
  const [name, path] = [node.name, node.original_file_path];
  // As dbt 1 and dbt 2 word it.
  return (
    error.includes(`${name} (${path})`) || error.includes(`(in ${path}:`) || error.includes(`--> ${path}:`)
  );
}

/** Until dbt `hasParsed`, it has read no row that it could quote. */
export function compileError(exit: DbtExit, setup: Setup, hasParsed: boolean): StatewiseError {
  const error = hasParsed || hasGivenValues() ? logOnly(dbtError(exit)) : dbtError(exit);
  const undecodable = hasParsed ? [] : filesNotInUtf8(setup);
  if (undecodable.length > 0)
    return new StatewiseError(
      'dbt-failed',
      `dbt cannot read ${undecodable.join(', ')}: not UTF-8 text.\n${error}`,
      'Save as UTF-8.',
    );
  // Before 1.7, dbt takes some of our flags only before the command's name.
  if (
    /No such option:? '?--(quiet|log-path|no-populate-cache|target-path)|unrecognized arguments/.test(error)
  ) {
    return new StatewiseError(
      'unsupported-dbt',
      `"${setup.command.join(' ')}" is older than dbt 1.7.`,
      'Upgrade dbt.',
    );
  }
  return new StatewiseError(
    'dbt-failed',
    `dbt could not compile the project in ${setup.projectDir}:\n${error}`,
    'Correct what dbt names; "dbt compile" shows the same error.',
  );
}
