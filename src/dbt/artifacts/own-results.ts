/** The `run_results.json` that Statewise writes or completes, for the tools that read one after every run. */

import { randomUUID } from 'node:crypto';

/** One entry of its `results`. */
export interface ResultRow {
  unique_id: string;
  status: string;
  message: string | null;
  failures: number | null;
  thread_id: string;
  execution_time: number;
  adapter_response: { statewise_not_run?: boolean };
}

export interface ResultsDocument {
  metadata: { invocation_id: string; env?: Record<string, unknown> };
  results: ResultRow[];
  elapsed_time: number;
}

/** For a node that dbt did not run. A reused one gets all that dbt gives one that ran, since hooks count on that. */
export function rowOf(id: string, status: string, message?: string, failures?: number): ResultRow {
  const ofReuse = status === 'skipped' ? {} : { _message: 'REUSED', code: 'REUSED', rows_affected: 0 };
  const blank = { timing: [], compiled: null, compiled_code: null, relation_name: null };
  return {
    unique_id: id,
    status,
    message: message ?? null,
    failures: status === 'pass' ? 0 : (failures ?? null),
    // dbt keeps the results of its thread "main" from the hooks.
    thread_id: 'statewise',
    execution_time: 0,
    adapter_response: { statewise_not_run: true, ...ofReuse },
    ...blank,
  };
}

/** For a run in which no dbt command has written any. Its mark keeps it from being recorded as a build. */
export function resultsDocument(results: ResultRow[], dbtVersion: string): ResultsDocument {
  const version = dbtVersion.startsWith('1.7.') ? 5 : 6;
  const metadata = {
    dbt_schema_version: `https://schemas.getdbt.com/dbt/run-results/v${version}.json`,
    dbt_version: dbtVersion,
    generated_at: new Date().toISOString(),
    invocation_id: randomUUID(),
    env: { STATEWISE_RUN: 'none' },
  };
  return { metadata, results, elapsed_time: 0, ...{ args: { command: 'build', which: 'build' } } };
}

export function rowsThatRan(documents: ResultsDocument[]): ResultRow[] {
  return documents.flatMap(({ results }) =>
    results.filter((row) => !row.adapter_response?.statewise_not_run),
  );
}

/** One document for several commands. A node that was not run is listed once, and only if no command ran it. */
export function mergeResults(documents: ResultsDocument[], notRun: ResultRow[]): ResultsDocument | undefined {
  const last = documents.at(-1);
  const ran = rowsThatRan(documents);
  const hasRun = new Set(ran.map((row) => row.unique_id));
  return (
    last && {
      ...last,
      results: [...ran, ...notRun.filter((row) => !hasRun.has(row.unique_id))],
      elapsed_time: documents.reduce((sum, document) => sum + document.elapsed_time, 0),
    }
  );
}
