import type { Finding, StartCause } from '../model/finding.js';
import type { ProjectNode } from '../model/project.js';
import type { Evidence } from './evidence.js';

/** The selected nodes that are compiled on every run. */
export function volatileNodes({ graph, compile }: Pick<Evidence, 'graph' | 'compile'>): ProjectNode[] {
  return graph.order.filter((node) => graph.inScope(node) && compile.cache?.nodes[node.id]?.volatile);
}

/** `hasWork`: something is built or tested on every run. */
export function dbtStarts(evidence: Evidence, hasWork: boolean): Finding[] {
  const { compile, read } = evidence;
  const finding = (cause: StartCause, nodes: ProjectNode[] = [], seconds = compile.seconds): Finding => ({
    kind: 'starts-dbt',
    cause,
    subjects: nodes.map(({ name }) => ({ name })),
    seconds,
  });
  const findings: Finding[] = [];
  if (compile.uncached) findings.push(finding(compile.uncached));
  else {
    const volatile = volatileNodes(evidence);
    const querying = volatile.filter(({ traits }) => traits.introspects);
    const computing = volatile.filter(({ traits }) => !traits.introspects);
    if (querying.length > 0) findings.push(finding({ is: 'jinja-queries' }, querying));
    if (computing.length > 0) findings.push(finding({ is: 'jinja-computes-names' }, computing));
    if (compile.cache?.needsParse) findings.push(finding({ is: 'parses', why: compile.cache.needsParse }));
  }
  if (read.startedDbt) findings.push(finding({ is: 'reads-through-dbt' }, [], read.seconds));
  // Without a cache, what was measured is a whole compile, which a build of a few nodes does not need.
  if (hasWork)
    findings.push({
      ...finding({ is: 'always-has-work' }),
      seconds: compile.uncached ? undefined : compile.seconds,
    });
  return findings;
}
