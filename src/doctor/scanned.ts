import { knownSeconds } from '../common/duration.js';
import { groupBy } from '../common/graph.js';
import type { Scan } from '../model/facts.js';
import type { Finding, ScanCause } from '../model/finding.js';
import type { Evidence } from './evidence.js';

function causeOf({ graph }: Evidence, { key, of }: Scan): ScanCause['is'] {
  if (of === 'stamp') return of;
  const node = graph.nodes.get(key);
  if (node && graph.inScope(node)) return 'own-model';
  const source = node ? undefined : graph.externals.get(key);
  if (!source || source.literal) return 'undeclared-input';
  return source.query ? 'source-with-query' : 'source';
}

/** The rows that every run reads, with the slowest relation of each finding first. */
export function scanned(evidence: Evidence): Finding[] {
  const { graph, plan, read } = evidence;
  const findings = [...groupBy(read.scans, (scan) => causeOf(evidence, scan)).values()].map(
    (scans): Finding => {
      const subjects = scans
        .map(({ key, seconds }) => ({ name: graph.label(key).name, seconds }))
        .sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
      const seconds = knownSeconds(scans);
      return { kind: 'scanned', cause: { is: causeOf(evidence, scans[0] as Scan) }, subjects, seconds };
    },
  );
  const subjects = plan.neededWarehouse?.map(({ name }) => ({ name }));
  // Through dbt, the time of the read is in the finding about that.
  const seconds = read.startedDbt ? undefined : read.seconds;
  if (subjects) findings.push({ kind: 'scanned', cause: { is: 'needs-compute' }, subjects, seconds });
  return findings;
}
