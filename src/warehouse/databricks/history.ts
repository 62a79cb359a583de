/** The last commit that may have changed a Delta table's rows. Reading it needs a running warehouse. */
import { hashOf } from '../../common/hash.js';
import type { RelationName } from '../../model/facts.js';
import { quoteName } from '../../parse/sql/names.js';
import type { Statements } from './statements.js';

/** Databricks makes these by itself, and none changes a row. Any other operation counts as a write. */
const MAINTENANCE = new Set([
  'OPTIMIZE',
  'VACUUM START',
  'VACUUM END',
  'REORG',
  'CLUSTER BY',
  'COMPUTE STATS',
  'ROW TRACKING BACKFILL',
  'ROW TRACKING UNBACKFILL',
  'UPGRADE PROTOCOL',
  'SET TBLPROPERTIES',
  'UNSET TBLPROPERTIES',
]);
const FIRST_COMMITS = 10;

export interface Commit {
  /** Which of the statement's tables it belongs to. */
  at: number;
  version: number;
  timestamp: string | null;
  operation: string;
}

function historyOf({ database, schema, name }: RelationName): string {
  return `describe history ${quoteName('databricks', database, schema, name)}`;
}

/** The newest commits of each table, in one statement. Databricks does not document that it takes this. */
export async function newestCommitsOf(statements: Statements, names: RelationName[]): Promise<Commit[][]> {
  const selects = names.map(
    (name, at) =>
      `select ${at} as at, version, timestamp, operation from (${historyOf(name)} limit ${FIRST_COMMITS})`,
  );
  const commits = await commitsOf(statements, selects.join('\nunion all '));
  return names.map((_, at) => commits.filter((commit) => commit.at === at));
}

export async function lastWriteOf(
  statements: Statements,
  name: RelationName,
  newest?: Commit[],
): Promise<string> {
  const sql = historyOf(name);
  let commits = newest ?? (await commitsOf(statements, `${sql} limit ${FIRST_COMMITS}`));
  if (commits.length === FIRST_COMMITS && !lastWriteIn(commits)) commits = await commitsOf(statements, sql);
  // Where the log has been cleaned of every write, its oldest commit stands for them. A later write would move that.
  const commit = lastWriteIn(commits) ?? commits.at(-1);
  if (!commit) throw new Error('it has no history');
  // A table whose files were replaced starts again at version 0, so the time counts too.
  return hashOf(commit.version, commit.timestamp);
}

/** The commit after a gap in the versions counts as a write, since a missing commit may have been one. */
function lastWriteIn(commits: Commit[]): Commit | undefined {
  return commits.find(({ version, operation }, at) => {
    const earlier = commits[at + 1];
    return !MAINTENANCE.has(operation) || (earlier !== undefined && earlier.version !== version - 1);
  });
}

/** The newest first. */
async function commitsOf(statements: Statements, sql: string): Promise<Commit[]> {
  const answer = await statements.run(sql);
  if ('error' in answer) throw new Error(`its history cannot be read: ${answer.error.split('\n')[0]}`);
  const names = answer.columns?.map(([name]) => name) ?? [];
  const commits = answer.rows.map((row): Commit => {
    const [version, timestamp = null, operation, at] = ['version', 'timestamp', 'operation', 'at'].map(
      (name) => row[names.indexOf(name)],
    );
    if (!version) throw new Error('its history has no versions');
    return { at: Number(at), version: Number(version), timestamp, operation: operation ?? '' };
  });
  return commits.sort((a, b) => b.version - a.version);
}
