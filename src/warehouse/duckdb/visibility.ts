/** Finds the sources whose rows depend on the session or the clock, so that a scan says nothing of what dbt will see. */
import { reachable } from '../../common/graph.js';
import type { Probe } from '../../model/facts.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import type { Followed } from '../shared/functions.js';
import type { DuckdbObject, Listing } from './listing.js';

const SESSION_STATE = ['getvariable', 'current_setting', 'getenv'];

/** With these options of `read_csv`, a row with a bad value is left out only if that column is read. */
export const SKIPS_BAD_ROWS = /\b(?:ignore_errors|store_rejects)\b/i;

interface Finding {
  /** Why the view itself depends on the session. */
  why?: string;
  /** The views that it or its macros read. They are matched by their last name alone, which can only find too many. */
  beneath: DuckdbObject[];
}

/** By key of a probe: why a scan of it may see other rows than dbt does. */
export async function findSessionBound(
  listing: Listing,
  probes: Probe[],
  follow: (names: string[][]) => Promise<Map<string, Followed>>,
): Promise<Map<string, string | undefined>> {
  const viewOf = ({ relation }: Probe): DuckdbObject[] =>
    [listing.find(relation) ?? []].flat().filter(({ kind }) => kind === 'view');
  const findings = new Map<DuckdbObject, Finding>();
  for (let level = probes.flatMap(viewOf); level.length > 0;) {
    const analysed = level.map((view) => ({ view, analysis: analyzeSql(view.definition ?? '', 'duckdb') }));
    const macros = await follow(analysed.flatMap(({ analysis }) => analysis.calls));
    for (const { view, analysis } of analysed) {
      const called = analysis.calls.flatMap((parts) => macros.get(parts.join('.')) ?? []);
      const followed = called.filter((each) => 'reads' in each);
      const names = [
        ...analysis.relations.map(({ parts }) => parts.at(-1) ?? ''),
        ...followed.flatMap(({ reads }) => reads.map(({ parts }) => parts.name)),
      ];
      const why = [
        [analysis, ...followed].some(({ readsClock }) => readsClock) && 'reads the clock',
        analysis.calls.some((parts) => SESSION_STATE.includes(parts.at(-1) ?? '')) &&
          'depends on the session that reads it',
        SKIPS_BAD_ROWS.test(view.definition ?? '') &&
          'skips bad rows, and which those are depends on the columns read',
        ...called.map((each) => 'doubt' in each && `cannot be followed: ${each.doubt.why}`),
      ].find(Boolean);
      findings.set(view, {
        why: why ? `${view.schema}.${view.name} ${why}` : undefined,
        beneath: listing.viewsNamed(names),
      });
    }
    level = [...new Set(level.flatMap((view) => findings.get(view)?.beneath ?? []))].filter(
      (view) => !findings.has(view),
    );
  }
  const whyOf = (probe: Probe): string | undefined =>
    [...reachable(viewOf(probe), (view) => findings.get(view)?.beneath ?? [])]
      .map((view) => findings.get(view)?.why)
      .find(Boolean);
  return new Map(probes.map((probe) => [probe.relation.key, whyOf(probe)]));
}
