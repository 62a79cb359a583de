import type { CompileCache } from '../dbt/compile-cache/compile-cache.js';
import type { Scan } from '../model/facts.js';
import type { StartCause } from '../model/finding.js';
import type { History } from '../model/history/history.js';
import type { Planned, RunOptions } from '../run/context.js';

/** All that `doctor` has seen and measured. The findings follow from this alone. */
export interface Evidence extends Pick<Planned, 'plan' | 'graph' | 'facts'> {
  options: Pick<RunOptions, 'reuse' | 'fullRefresh' | 'shadow' | 'tests'>;
  compile: {
    /** Absent with a given manifest. */
    cache?: Pick<CompileCache, 'nodes' | 'needsParse'>;
    /** Set when no run of this job can use the cache. */
    uncached?: StartCause;
    /** How long dbt takes for what a run with no edits must compile. Absent when that was not measured. */
    seconds?: number;
  };
  read: { seconds: number; startedDbt: boolean; scans: Scan[] };
  history?: History;
}
