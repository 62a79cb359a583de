/** The versions of single columns, from a node's outline and the versions of its inputs' columns. */

import { groupBy } from '../../common/graph.js';
import { hashOf, hashText } from '../../common/hash.js';
import { memoizedWeakly } from '../../common/memoize.js';
import { pack, unpack } from '../../common/packed.js';
import {
  type ColumnVersion,
  type ColumnVersions,
  columnsIn,
  type Dependence,
  mayBeRenamedDuplicate,
  type Outline,
  parseRead,
} from '../../model/columns.js';
import type { Grounds } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import { passesThrough, type Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import { hidesClock } from '../clock.js';
import { ownVersion } from '../dependencies.js';
import type { InputVersion, InputVersions } from './input-version.js';

/** Marks a view's column that changes each time it is read, such as `now()`. A table that stores the column drops the mark. */
const LIVE = '~';

/** 60 bits. A column's hash is only ever compared with an earlier one of the same column, and a project can have a million. */
const LENGTH_OF_HASH = 10;

type Columns = Omit<ColumnVersions, 'shape' | 'data' | 'from'>;

const byName = memoizedWeakly((versions: Columns) => groupBy(columnsIn(versions), ([name]) => name));

/** The columns that a name may mean. An empty answer matters too, since a column of that name may be added. */
export function columnsNamed(versions: Columns, name: string): ColumnVersion[] {
  const groups = byName(versions);
  const [named = [], unknown] = [groups.get(name), groups.get('')];
  if (!unknown) return named;
  return mayBeRenamedDuplicate(name) ? columnsIn(versions) : [...named, ...unknown];
}

export const logicOf = (columns: ColumnVersion[]): string =>
  columns.map(([name, logic]) => `${name}\0${logic}`).join('\0');

export const buildsOf = (columns: ColumnVersion[]): string[] =>
  columns.flatMap(([, , builds]) => builds ?? []);

function packed(rows: ColumnVersion, columns: ColumnVersion[]): Columns {
  const list = pack(columns.flatMap(([name, logic]) => [name, logic]));
  const volatile = columns.flatMap(([, , builds], at) => (builds ? [[at, builds] as const] : []));
  const builds = volatile.length > 0 ? Object.fromEntries(volatile) : undefined;
  return { id: hashText(rows[1] + logicOf(columns)), rows, list, builds };
}

/** An input whose columns have no versions of their own changes as a whole. */
function versionsOf({
  columns,
  version,
  unknown,
  mayVary,
  restsOnUnknown,
}: InputVersion): Omit<ColumnVersions, 'from'> {
  const { logic, shape, data, hooked } = version;
  return (
    columns?.get() ?? {
      shape,
      data: unknown || restsOnUnknown ? '' : hashOf(data, hooked),
      id: logic,
      rows: mayVary ? ['', logic, LIVE] : ['', logic],
    }
  );
}

/** Whether a build of the node leaves exactly what its query gives, or adds that to its rows. */
export function hasColumnVersions(graph: BuildGraph, node: ProjectNode): boolean {
  const { type, outline, traits, inputs, doubt, policy } = node;
  return (
    type === 'model' &&
    outline !== undefined &&
    !(traits.boundToInputs || traits.hooksMayEdit || traits.clockAtBuild || traits.selfRefreshing) &&
    !doubt &&
    !hidesClock(node) &&
    policy.reuse !== false &&
    inputs.every(({ found }) => !found) &&
    !graph.isWrittenByHooks(node)
  );
}

/**
 * `trace` is that of the build which read `inputs`, and which ran the outlined code. `earlier` are the node's last
 * versions: new data alone leaves their list as it is, and it is then not computed again.
 */
export function columnVersionsOf(
  { project }: BuildGraph,
  node: ProjectNode,
  outline: Outline,
  trace: Trace,
  inputs: InputVersions,
  earlier: ColumnVersions | undefined,
): ColumnVersions | undefined {
  const isView = passesThrough(trace.kind);
  const build = isView ? LIVE : trace.version.data;
  const given = new Map(
    [...inputs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, input]) => [key, versionsOf(input)]),
  );
  const all = [...given.values()];
  const own = ownVersion({ node, project }, { ...trace.dependencies, code: undefined, template: undefined });
  const from = hashOf(
    outline.hash,
    outline.inputs,
    own.logic,
    [...given].map(([key, { id }]) => [key, id]),
  );
  const isVolatile = outline.isVolatile || all.some(({ rows, builds }) => rows[2] ?? builds);
  const columns: Columns | undefined =
    earlier?.list && earlier.from === from && !isVolatile
      ? { id: earlier.id, rows: ['', earlier.rows[1]], list: earlier.list }
      : computed(outline, given, own.logic, build);
  const data = all.map((each) => each.data);
  const basis = isView ? '' : node.traits.keepsRows ? build : (trace.basis ?? build);
  return (
    columns && {
      shape: hashOf(
        own.shape,
        all.map(({ shape }) => shape),
      ),
      data: data.includes('') ? (isView ? '' : build) : hashOf(basis, data),
      from,
      ...columns,
    }
  );
}

/** `given` has the inputs' columns by key. `build` marks the volatile columns. Undefined if two columns have one name. */
function computed(
  outline: Outline,
  given: Map<string, Columns>,
  ownLogic: string,
  build: string,
): Columns | undefined {
  const query = unpack(outline.query);
  const ownTable: Columns = { id: '', rows: ['', ''] };
  const inputAt = (index: number): Columns => given.get(outline.inputs[index] ?? '') ?? ownTable;
  const versionOf = (
    name: string,
    { logic, reads, volatile }: Dependence,
    more: ColumnVersion[] = [],
  ): ColumnVersion => {
    const found = reads.map(parseRead).map(({ input, column }) => {
      const versions = inputAt(input);
      return column === undefined
        ? [versions.rows]
        : column
          ? columnsNamed(versions, column)
          : columnsIn(versions);
    });
    found.push(more);
    const hash = hashText(`${logic}\n${found.map(logicOf).join('\n')}`).slice(0, LENGTH_OF_HASH);
    if (!volatile && !found.some((some) => some.some((each) => each[2]))) return [name, hash];
    const builds = [...new Set([...buildsOf(found.flat()), ...(volatile ? [LIVE] : [])])];
    const isLive = builds.some((each) => each.endsWith(LIVE));
    return [name, hash, isLive && build !== LIVE ? build : hashOf(builds) + (isLive ? LIVE : '')];
  };
  const columns = query.columns.flatMap((column): ColumnVersion[] => {
    const { name = '', star } = column;
    if (!star) return [versionOf(name, column)];
    const logic = (each: string): string => (each ? column.logic : column.logic + star.except.join());
    return columnsIn(inputAt(star.input))
      .filter(([each]) => !star.except.includes(each))
      .map((each) => versionOf(each[0], { ...column, logic: logic(each[0]) }, [each]));
  });
  const names = columns.flatMap(([name]) => name || []);
  if (new Set(names).size < names.length) return undefined;
  // An input that the SQL does not name may count in any way.
  const unnamed = [...given].flatMap(([key, each]) =>
    outline.inputs.includes(key) ? [] : [each.rows, ...columnsIn(each)],
  );
  return packed(versionOf('', { ...query.rows, logic: query.rows.logic + ownLogic }, unnamed), columns);
}

/** The `basis` of the trace that a build on these grounds leaves. */
export function basisAfter(earlier: Trace | undefined, grounds: Grounds | undefined): string | undefined {
  return earlier?.columns && grounds?.keepsOtherColumns
    ? (earlier.basis ?? earlier.version.data) || undefined
    : undefined;
}
