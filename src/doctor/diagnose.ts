import type { Finding, Limit } from '../model/finding.js';
import { NO_HISTORY } from '../model/history/history.js';
import { alwaysBuilt, limitsOf } from './always-built.js';
import { builtInVain } from './built-in-vain.js';
import { dbtStarts } from './dbt-starts.js';
import { Downstream } from './downstream.js';
import type { Evidence } from './evidence.js';
import { byLookback } from './lookback.js';
import { scanned } from './scanned.js';
import { trusted } from './trusted.js';

/** Builds that have never been timed are guessed at a second for each node, only to put them in order. */
function weightOf(finding: Finding): number {
  return finding.seconds ?? (finding.kind === 'always-built' ? finding.nodes + finding.tests : 0);
}

/** What every run costs, the most costly first, and then what it takes on trust. */
export function diagnose(evidence: Evidence): { findings: Finding[]; limits: Limit[] } {
  const downstream = new Downstream(evidence.graph);
  const limits = limitsOf(evidence, downstream);
  const built = alwaysBuilt(evidence, downstream, limits);
  const costs = [...built, ...dbtStarts(evidence, built.length > 0), ...scanned(evidence)];
  return {
    findings: [
      ...costs.sort((a, b) => weightOf(b) - weightOf(a)),
      ...builtInVain(evidence.history ?? NO_HISTORY),
      ...byLookback(evidence),
      ...trusted(evidence, downstream),
    ],
    limits,
  };
}
