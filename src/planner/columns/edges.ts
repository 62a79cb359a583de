/** An edge remembers the version of what its reader uses. While that holds, the input counts as unchanged for it. */

import { hashOf } from '../../common/hash.js';
import { memoizedWeakly } from '../../common/memoize.js';
import { ALL_COLUMNS, columnsIn, type ColumnUse, type ColumnVersions, usesOf } from '../../model/columns.js';
import type { Facts, HashedRows } from '../../model/facts.js';
import { rounded } from '../../model/history/totals.js';
import { followsRows, type ProjectNode } from '../../model/project.js';
import {
  type Consumed,
  type Content,
  hasSameCode,
  type Trace,
  type Used,
  type Version,
} from '../../model/trace.js';
import type { InputVersion, InputVersions } from './input-version.js';
import { buildsOf, columnsNamed, logicOf } from './versions.js';

/** How much one comparison of rows counts beside all earlier ones. */
const WEIGHT_OF_LATEST = 0.3;

/** Undefined for a node that depends on more than its inputs' rows and columns. */
export function useOf({ type, traits, inputs, outline }: ProjectNode, key: string): ColumnUse | undefined {
  const isQuery = type === 'model' || type === 'snapshot' || type === 'test';
  if (
    !isQuery ||
    traits.boundToInputs ||
    traits.selfRefreshing ||
    inputs.some(({ found }) => found === 'log')
  )
    return undefined;
  const use = outline && usesOf(outline)[outline.inputs.indexOf(key)];
  // A template's own queries and a user's function may read any column.
  if (!use || traits.queriesData || inputs.some(({ found }) => found)) return ALL_COLUMNS;
  const isAskedAbout =
    traits.introspects && !inputs.some((input) => input.key === key && input.isOnlyPrinted);
  return isAskedAbout ? { ...use, types: true } : use;
}

const hashOfUse = memoizedWeakly(({ values, allBut, names, types }: ColumnUse) =>
  hashOf(values, allBut, names, types),
);

/** `earlier` is what the same edge last used. Unless an edit or a volatile column has changed that, no list is unpacked. */
export function usedVersion(versions: ColumnVersions, use: ColumnUse, earlier?: Used): Used {
  const from = hashOf(versions.id, hashOfUse(use));
  const { logic, builds } =
    earlier?.from === from && !versions.builds
      ? { logic: earlier.logic, builds: buildsOf([versions.rows]) }
      : usedColumns(versions, use);
  return { logic, shape: versions.shape, data: versions.data && hashOf(versions.data, builds), from };
}

function usedColumns(
  versions: ColumnVersions,
  { values, allBut, names, types }: ColumnUse,
): { logic: string; builds: string[] } {
  const left = types ? [] : allBut;
  const all = left ? columnsIn(versions).filter(([name]) => !left.includes(name)) : [];
  const read = [[versions.rows], all, ...values.map((name) => columnsNamed(versions, name))];
  // Any column whose name is not known may be the one.
  const present = names.map((name) =>
    columnsNamed(versions, name).map(([each, logic]) => (each === name ? each : logic)),
  );
  return { logic: hashOf(read.map(logicOf), values, present, names), builds: buildsOf(read.flat()) };
}

/** Names the hash of these columns of the input at this version, in `Facts.contents`. */
export function contentKey(key: string, { logic, shape, data }: Version, use: ColumnUse): string {
  return hashOf(key, logic, shape, data, hashOfUse(use));
}

export function isSameVersion(a: Version | undefined, b: Version): boolean {
  return a?.logic === b.logic && a.shape === b.shape && a.data === b.data && a.hooked === b.hooked;
}

/** The inputs that the trace's build has not read as they are now. */
export function inputsAhead(trace: Trace, inputs: InputVersions): [string, InputVersion][] {
  return [...inputs].filter(
    ([key, { version, unknown }]) => unknown || !isSameVersion(trace.consumed[key], version),
  );
}

/** Whether its template asks the warehouse about an input that this run will change, so that dbt will get another answer. */
export function asksAboutChangedInput(
  { traits, inputs }: ProjectNode,
  trace: Trace | undefined,
  versions: InputVersions,
): boolean {
  return inputs.some(({ key, isOnlyPrinted }) => {
    const [read, now] = [trace?.consumed[key], versions.get(key)];
    if (!traits.introspects || isOnlyPrinted || !now?.awaitsBuild) return false;
    return !isSameVersion(
      read,
      traits.queriesData || !read ? now.version : { ...now.version, data: read.data },
    );
  });
}

export function withComparison(earlier: Content | undefined, { hash, seconds }: HashedRows): Content {
  const hits = earlier?.hits ?? 0;
  if (earlier?.hash === undefined || hash === undefined) return { hash, seconds, hits };
  const latest = hits + WEIGHT_OF_LATEST * (Number(earlier.hash === hash) - hits);
  return { hash, seconds, hits: rounded(latest) };
}

export interface Carried {
  trace: Trace;
  /** By key: why the change of that input does not matter to this node. */
  spared: Map<string, 'unused-columns' | 'same-rows'>;
}

/** The trace as if its build had read the inputs as they are now, as far as that would have made no difference. */
export function carried(
  node: ProjectNode,
  trace: Trace,
  inputs: InputVersions,
  contents: Facts['contents'],
): Carried {
  const spared: Carried['spared'] = new Map();
  let { consumed } = trace;
  // The outline of today's code says nothing of what other code used.
  if (node.outline && !hasSameCode(node, trace)) return { trace, spared };
  for (const [key, input] of inputs) {
    const read = consumed[key];
    if (!read || !(read.used ?? read.content?.hash) || input.unknown || isSameVersion(read, input.version))
      continue;
    // A view is not built for new data, so the data that it read is usually behind.
    const hasSameDefinition = read.logic === input.version.logic && read.shape === input.version.shape;
    const use = hasSameDefinition && !followsRows(node) ? undefined : useOf(node, key);
    if (!use) continue;
    const byColumns = withSameColumns(read, input, use);
    const byRows = isSameVersion(byColumns, input.version)
      ? undefined
      : withSameRows(key, read, input, use, contents);
    const now = byRows ?? byColumns;
    if (isSameVersion(now, read)) continue;
    consumed = { ...consumed, [key]: now };
    spared.set(key, byRows ? 'same-rows' : 'unused-columns');
  }
  return { trace: spared.size > 0 ? { ...trace, consumed } : trace, spared };
}

function withSameColumns(read: Consumed, { columns, version }: InputVersion, use: ColumnUse): Consumed {
  const versions = read.used && columns?.get();
  const now = versions && usedVersion(versions, use, read.used);
  if (!now || now.logic !== read.used?.logic) return read;
  if (now.shape !== read.used.shape) return { ...read, logic: version.logic, values: version.values };
  const hasSameData = now.data !== '' && now.data === read.used.data;
  return {
    ...read,
    logic: version.logic,
    values: version.values,
    shape: version.shape,
    data: hasSameData ? version.data : read.data,
  };
}

function withSameRows(
  key: string,
  read: Consumed,
  input: InputVersion,
  use: ColumnUse,
  contents: Facts['contents'],
): Consumed | undefined {
  const found = input.isHashable ? contents?.get(contentKey(key, input.version, use)) : undefined;
  if (!found?.hash || found.hash !== read.content?.hash || read.hooked) return undefined;
  return { ...input.version, content: withComparison(read.content, found) };
}
