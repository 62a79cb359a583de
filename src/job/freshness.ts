/** Source freshness without dbt. A source's time is asked for again only when its signal has moved. */

import { join } from 'node:path';
import { StatewiseError } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { sourcesDocument } from '../dbt/artifacts/sources.js';
import { selectionArgs, selectorsInUse, selectsEverything } from '../dbt/cli/selection.js';
import type { Probe } from '../model/facts.js';
import { Freshness, FreshnessRule, isStale, SourceTime, statusAt, stillHolds } from '../model/freshness.js';
import { SourceInput } from '../model/project.js';
import type { Warning } from '../model/warning.js';
import type { Planned } from '../run/context.js';
import { isOfBranch, Job } from './job.js';

/** Adds the freshness of the job's sources to its plan. A job without a selection has all of the project's. */
export async function withFreshness<T extends Pick<Planned, 'plan' | 'graph' | 'facts' | 'plannedAt'>>(
  job: Job,
  planned: T,
): Promise<T> {
  const { options, setup } = job;
  const { plan, graph, plannedAt } = planned;
  const isWhole = selectsEverything(setup, options.selection);
  const rules = graph.project.freshness?.filter(({ key }) => isWhole || graph.keys.has(key)) ?? [];
  if (options.freshness === 'off' || isOfBranch(job) || rules.length === 0) return planned;
  const now = options.at ?? plannedAt;
  const freshness = await readFreshness(job, planned, rules, now).catch((error: unknown) => {
    if (!(error instanceof StatewiseError) || error.code === 'cancelled') throw error;
    const why = error.code === 'no-dbt' ? 'this warehouse is read through dbt' : error.message;
    return rules.map((rule): Freshness => ({ ...rule, status: 'unknown', why }));
  });
  const warnings = [...warningsOf(freshness, now, options.freshness === 'error'), ...plan.warnings];
  return { ...planned, plan: { ...plan, freshness, warnings } };
}

/** A selection by `source_status` goes by the file that the user's own `dbt source freshness` has left. */
export function writeSources(
  job: Job,
  { plan, graph, plannedAt }: Pick<Planned, 'plan' | 'graph' | 'plannedAt'>,
): void {
  const { setup, options } = job;
  const selection = [...selectionArgs(options.selection), selectorsInUse(setup, options.selection)].join(' ');
  if (plan.freshness && !selection.includes('source_status'))
    writeWhole(
      join(setup.targetPath, 'sources.json'),
      JSON.stringify(sourcesDocument(plan.freshness, plannedAt, graph.project.dbtVersion)),
    );
}

async function readFreshness(
  job: Job,
  { graph, facts }: Pick<Planned, 'graph' | 'facts'>,
  rules: FreshnessRule[],
  now: number,
): Promise<Freshness[]> {
  const [warehouse, { sources: kept = {} }] = [job.warehouse(), await job.pastRuns()];
  const probes = new Map(
    rules.flatMap(({ key, needsDbt }): [string, Probe][] => {
      const input: Partial<SourceInput> | undefined = graph.externals.get(key) ?? graph.nodes.get(key);
      const { relation, query, queryAlone, byRows, vouched } = input ?? {};
      return relation && !needsDbt ? [[key, { relation, query, queryAlone, byRows, vouched }]] : [];
    }),
  );
  // No model reads these, so the plan has not read their signals.
  const unread = [...probes.values()].filter(({ relation }) => !facts.readings.has(relation.key));
  const more =
    unread.length > 0
      ? await warehouse.versions(unread, await warehouse.catalog(unread.map(({ relation }) => relation)))
      : undefined;
  const signalOf = ({ key }: FreshnessRule): string | undefined => {
    const reading = facts.readings.get(key) ?? more?.get(key);
    return reading && 'data' in reading ? hashOf(key, reading.data) : undefined;
  };
  const keptOf = (rule: FreshnessRule): SourceTime | undefined => {
    const time = kept[rule.id];
    return time && stillHolds(rule, time, signalOf(rule), now) ? time : undefined;
  };
  const outdated = new Set(rules.flatMap((rule) => (keptOf(rule) ? [] : rule.key)));
  const asked = [...probes].filter(([key]) => outdated.has(key));
  const answers = asked.length > 0 ? await warehouse.loadTimes?.(asked.map(([, probe]) => probe)) : [];
  const byKey = new Map(asked.map(([key], at) => [key, answers?.[at]]));
  return rules.map((rule): Freshness => {
    if (rule.needsDbt)
      return {
        ...rule,
        status: 'unknown',
        why: `only "dbt source freshness" can tell, since ${rule.needsDbt}`,
      };
    const answer = byKey.get(rule.key);
    if (answer && 'error' in answer) return { ...rule, status: 'runtime error', why: answer.error };
    const time = answer ? { signal: signalOf(rule), askedAt: now, loadedAt: answer.at } : keptOf(rule);
    return time
      ? { ...rule, time, status: statusAt(rule, time, now) }
      : { ...rule, status: 'unknown', why: NO_QUERY };
  });
}

const NO_QUERY = 'on this warehouse it takes a loaded_at_field or a loaded_at_query';

/** As in dbt, a source that is only past its `warn_after` fails nothing. */
function warningsOf(sources: Freshness[], now: number, isStrict: boolean): Warning[] {
  const unread = groupBy(sources, ({ why }) => why ?? []);
  return [
    ...sources.filter(isStale).map((source): Warning => {
      const { id, name, status } = source;
      return { code: 'source-stale', id, name, source, now, fails: isStrict && status === 'error' };
    }),
    ...[...unread].map(([why, alike]): Warning => {
      const fails = isStrict && alike.some(({ status }) => status === 'runtime error');
      return { code: 'freshness-unknown', names: alike.map(({ name }) => name), why, fails };
    }),
  ];
}
