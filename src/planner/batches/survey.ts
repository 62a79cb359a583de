/** Says which rows a run must hash to know a model's batches, and when what it found still holds. */

import { hashOf } from '../../common/hash.js';
import { memoizedWeakly } from '../../common/memoize.js';
import { joined, type Span, startOf, type Unit, without } from '../../common/spans.js';
import type {
  Batching,
  BatchUse,
  Findings,
  Ledger,
  Partition,
  Partitions,
  Survey,
} from '../../model/batches.js';
import { ALL_COLUMNS, type ColumnUse } from '../../model/columns.js';
import type { Facts, Relation } from '../../model/facts.js';
import type { ProjectNode } from '../../model/project.js';
import { comparable, type Trace } from '../../model/trace.js';
import { buildColumnsOf } from '../audit.js';
import { type BuildGraph, isIntact } from '../build-graph.js';
import { type Carried, useOf } from '../columns/edges.js';
import type { InputVersion, InputVersions } from '../columns/input-version.js';
import type { SeriesVersion, Sight } from './compare.js';
import { Layout } from './ledger.js';

/** A write that was under way during a scan has an earlier time, and two clocks may differ. */
const LEEWAY_MS = 3_600_000;

export type BatchedNode = ProjectNode & { batching: Batching };

export function isBatched(node: ProjectNode): node is BatchedNode {
  return node.batching !== undefined;
}

/** The rows of one relation that are to be hashed. */
export interface Rows {
  relation: Relation;
  column: string;
  size: Unit;
  use: BatchUse;
  spans: Span[];
}

export interface Look extends Rows, SeriesVersion {
  /** As in its series, if it has one. */
  columns?: string;
  table?: string;
  /** Set for an input that has changed. It gives the spans that are left to hash, once its partitions are known. */
  narrowed?: (partitions: Partitions) => Span[];
}

export interface SurveyPlan extends Omit<Sight, 'inputs' | 'own'> {
  node: BatchedNode;
  basis: string;
  inputs: Record<string, Look>;
  own: Look;
}

function useOfInput(node: BatchedNode, key: string): ColumnUse {
  return useOf({ ...node, outline: node.batching.outline }, key) ?? ALL_COLUMNS;
}

const stampsOf = memoizedWeakly(buildColumnsOf);

/** A column with the time or the id of a build would differ in every batch each time, and so is left out. */
export function rowsOfInput(graph: BuildGraph, node: BatchedNode, key: string, spans: Span[]): Rows {
  const { size, filtered } = node.batching;
  const use = { ...useOfInput(node, key), without: stampsOf(graph).get(key) };
  return { relation: graph.relationOf(key) as Relation, column: filtered[key] ?? '', size, use, spans };
}

export function ownRows({ relation, batching }: BatchedNode, spans: Span[]): Rows {
  return {
    relation: relation as Relation,
    column: batching.eventTime,
    size: batching.size,
    use: ALL_COLUMNS,
    spans,
  };
}

export function versionOfInput(node: BatchedNode, key: string, input: InputVersion): SeriesVersion {
  const { logic, shape, data, hooked } = input.version;
  const isUnsure = input.unknown ?? (input.restsOnUnknown || input.clock);
  return {
    data: isUnsure ? '' : hashOf(data, hooked),
    definition: hashOf(logic, shape, useOfInput(node, key), node.batching.filtered[key]),
  };
}

export function versionOfOwn({ batching }: BatchedNode, trace: Trace | undefined): SeriesVersion {
  return { data: hashOf(trace?.version.data, trace?.version.hooked), definition: hashOf(batching.eventTime) };
}

export function isSame(series: SeriesVersion | undefined, now: SeriesVersion): boolean {
  return series?.data === now.data && series.definition === now.definition;
}

export function filteredOf({ batching }: BatchedNode, inputs: InputVersions): [string, InputVersion][] {
  return [...inputs].filter(([key]) => Object.hasOwn(batching.filtered, key));
}

export function ledgerOf({ batching }: BatchedNode, trace: Trace | undefined): Ledger | undefined {
  return trace?.batches?.size === batching.size ? trace.batches : undefined;
}

/** From its first batch to the one that has begun by now. */
export function spanOf({ batching: { begin, size } }: BatchedNode, now: number): Span {
  return [Math.min(begin, startOf(now, size)), startOf(now, size, 1)];
}

function basisOf(node: BatchedNode, trace: Trace | undefined, inputs: InputVersions): string {
  const versions = filteredOf(node, inputs).map(([key, input]) => [key, versionOfInput(node, key, input)]);
  return hashOf(Object.fromEntries(versions), trace?.builtAt, trace?.status, trace?.version.data);
}

export function surveyOf(
  node: ProjectNode,
  trace: Trace | undefined,
  inputs: InputVersions,
  facts: Facts,
): Survey | undefined {
  const survey = facts.surveys?.[node.key];
  return isBatched(node) && survey?.basis === basisOf(node, trace, inputs) ? survey : undefined;
}

export function findingsIn(survey: Survey | undefined): Findings | undefined {
  return survey && 'ledger' in survey ? survey : undefined;
}

/** Once an input has been compared batch by batch, the ledger says what is left to do for it, and its version says no more. */
export function withSurvey(
  node: ProjectNode,
  carried: Carried,
  inputs: InputVersions,
  facts: Facts,
): Carried {
  const found = findingsIn(surveyOf(node, carried.trace, inputs, facts));
  if (!found) return carried;
  const [consumed, spared] = [{ ...carried.trace.consumed }, new Map(carried.spared)];
  for (const [key, { version }] of inputs) {
    if (!found.changed[key]) continue;
    if (consumed[key]?.data !== version.data && !found.kept.some((each) => each.key === key && each.isNews))
      spared.set(key, 'same-rows');
    consumed[key] = version;
  }
  return { trace: { ...carried.trace, consumed, batches: found.ledger }, spared };
}

export function planSurvey(
  node: BatchedNode,
  inputs: InputVersions,
  graph: BuildGraph,
  facts: Facts,
  now: number,
): SurveyPlan {
  const { size } = node.batching;
  const trace = graph.traces.get(node.key);
  const hasTable = facts.entries.get(node.key)?.kind === 'table';
  const earlier = hasTable ? ledgerOf(node, trace) : undefined;
  const [begin, end] = spanOf(node, now);
  // A machine whose clock is behind must not forget the latest batch.
  const span: Span = [begin, Math.max(end, earlier?.span[1] ?? end)];
  const layout = new Layout({ size, span });
  const unseen = layout.around(without([span], earlier ? [earlier.span] : []));
  const looks = filteredOf(node, inputs).map(([key, input]): [string, Look] => {
    const [series, version] = [earlier?.inputs[key], versionOfInput(node, key, input)];
    // An input that was written to during the last build may be at its earlier version again.
    const hasMoved =
      !isSame(series, version) || version.data === '' || trace?.consumed[key]?.data !== input.version.data;
    const narrowed = ({ table, list }: Partitions): Span[] => {
      if (series?.definition !== version.definition || series.table !== table) return [span];
      const cells = layout.read(series, earlier && new Layout(earlier));
      const counted = layout.spans.map((each, at) => ({ span: each, rows: cells[at]?.rows ?? 0 }));
      return layout.around([...unseen, ...movedIn(list, counted, series.hashedAt - LEEWAY_MS)]);
    };
    return [
      key,
      {
        ...version,
        ...rowsOfInput(graph, node, key, hasMoved ? [span] : unseen),
        columns: series?.columns,
        ...(hasMoved ? { narrowed } : { table: series?.table }),
      },
    ];
  });
  const own = versionOfOwn(node, trace);
  const isAsLeft =
    isIntact(node, trace, facts) && isSame(earlier?.own, own) && begin >= (earlier?.span[0] ?? begin);
  const lastBuild = comparable(trace)?.builtAt;
  return {
    ...{ node, size, span, earlier, at: now, basis: basisOf(node, trace, inputs) },
    builtUntil: hasTable ? startOf(lastBuild ?? now, size, 1) : undefined,
    inputs: Object.fromEntries(looks),
    own: { ...own, ...ownRows(node, hasTable && !isAsLeft ? [span] : []), columns: earlier?.own.columns },
  };
}

type Counted = Pick<Partition, 'span' | 'rows'>;

/** The partitions that were written to since. A delete may not move a partition's time, so the rows are counted too. */
function movedIn(partitions: Partition[], cells: Counted[], since: number): Span[] {
  const all = [...partitions, ...cells.map(({ span, rows }) => ({ span, rows: -rows }))].sort(
    (a, b) => a.span[0] - b.span[0],
  );
  // A partition may be larger or smaller than a cell. Those that overlap are counted together.
  const balances: Counted[] = [];
  for (const { span, rows } of all) {
    const last = balances.at(-1);
    if (!last || span[0] >= last.span[1]) balances.push({ span, rows });
    else
      Object.assign(last, { span: [last.span[0], Math.max(last.span[1], span[1])], rows: last.rows + rows });
  }
  return joined(
    [
      ...partitions.filter(({ modifiedAt }) => modifiedAt >= since),
      ...balances.filter(({ rows }) => rows !== 0),
    ].map(({ span }) => span),
  );
}
