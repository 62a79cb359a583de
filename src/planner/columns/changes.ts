/** Names the columns behind a decision, and those that an edit adds, removes or changes. */

import { groupBy, reachable } from '../../common/graph.js';
import { memoizedWeakly } from '../../common/memoize.js';
import { unpack } from '../../common/packed.js';
import {
  type ColumnChange,
  columnsIn,
  type ColumnUse,
  type ColumnVersions,
  type Outline,
  parseRead,
  type Query,
  usesValuesOf,
} from '../../model/columns.js';
import { isTest, type ProjectNode } from '../../model/project.js';
import type { ColumnCause, Reason } from '../../model/reason.js';
import type { Consumed, Trace } from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import type { InputVersion, InputVersions } from './input-version.js';
import { type Carried, usedVersion, useOf } from './edges.js';

interface Case {
  node: ProjectNode;
  trace: Trace;
  inputs: InputVersions;
  graph: BuildGraph;
}

type Differences = Map<string, ColumnChange['change']>;

const NO_QUERY: Pick<Query, 'columns' | 'needs'> = { columns: [], needs: [] };
const unpacked = memoizedWeakly(({ query }: Outline) => unpack(query));
const queryOf = (outline: Outline | undefined): typeof NO_QUERY => (outline ? unpacked(outline) : NO_QUERY);

function differencesOf(before: ColumnVersions, after: ColumnVersions): Differences {
  const [was, is] = [before, after].map(
    (versions) => new Map(columnsIn(versions).map(([name, logic]) => [name, logic])),
  );
  const differences: Differences = new Map();
  for (const [name, logic] of is ?? [])
    if (was?.get(name) !== logic) differences.set(name, was?.has(name) ? 'changed' : 'added');
  for (const name of was?.keys() ?? []) if (!is?.has(name)) differences.set(name, 'removed');
  return differences;
}

/** Undefined unless the edge read the very columns that the input's trace has, and single ones alone differ. */
function changedColumns(
  graph: BuildGraph,
  key: string,
  read: Consumed | undefined,
  input: InputVersion | undefined,
  use: ColumnUse | undefined,
): Differences | undefined {
  const before = graph.traces.get(key)?.columns;
  const after = before?.list && read?.used && input?.columns?.get();
  if (!before || !after || !use || before.rows[1] !== after.rows[1]) return undefined;
  const differences = before.id === after.id ? (new Map() as Differences) : differencesOf(before, after);
  return usedVersion(before, use, read?.used).logic === read?.used?.logic && !differences.has('')
    ? differences
    : undefined;
}

function isTouchedBy(use: ColumnUse, name: string, change: ColumnChange['change']): boolean {
  return use.types === true || usesValuesOf(use, name) || (change !== 'changed' && use.names.includes(name));
}

/** The changed columns of an input that the node uses, each with the node's own columns that follow from it. */
export function columnCauses({ node, trace, inputs, graph }: Case, key: string): ColumnCause[] | undefined {
  const use = useOf(node, key);
  const differences = changedColumns(graph, key, trace.consumed[key], inputs.get(key), use);
  const input = node.outline?.inputs.indexOf(key);
  const causes = [...(differences ?? [])].flatMap(([name, change]): ColumnCause[] => {
    if (!use || !isTouchedBy(use, name, change)) return [];
    const feeds = queryOf(node.outline).columns.flatMap((column) => {
      if (column.star && column.star.input === input) return column.star.except.includes(name) ? [] : name;
      return column.reads.some((read) => read === `${input}.${name}` || read === `${input}*`)
        ? (column.name ?? [])
        : [];
    });
    return [{ name, change, feeds }];
  });
  return causes.length > 0 ? causes : undefined;
}

/** Why a node is reused although its inputs changed. `at` has the trace as it was stored. */
export function sparedReasons({ node, trace, inputs, graph }: Case, spared: Carried['spared']): Reason[] {
  return [...spared].map(([key, code]): Reason => {
    const input = graph.label(key);
    if (code === 'same-rows') return { code, input };
    const differences = changedColumns(graph, key, trace.consumed[key], inputs.get(key), useOf(node, key));
    return { code, input, unused: differences?.size ? [...differences.keys()] : undefined };
  });
}

/** `columnsOf` gives a node's columns as the plan would leave them. `edited` has the ids whose own code changed. */
export function columnChanges(
  graph: BuildGraph,
  edited: Set<string>,
  columnsOf: (key: string) => ColumnVersions | undefined,
): ColumnChange[] {
  const readers = groupBy(graph.order, ({ inputs }) => inputs.map(({ key }) => key));
  const has = (key: string | undefined, name: string): boolean => {
    const versions = columnsOf(key ?? '');
    return !versions || columnsIn(versions).some(([each]) => each === name);
  };
  const names = (nodes: ProjectNode[]): string[] =>
    [...new Set(nodes)].sort((a, b) => Number(isTest(a)) - Number(isTest(b))).map(({ name }) => name);

  /** A `select *` passes the removal on, to readers that name the column. */
  function brokenBy(model: ProjectNode, name: string): ProjectNode[] {
    const passesOn = (node: ProjectNode): ProjectNode[] =>
      (readers.get(node.key) ?? []).filter(
        ({ key, outline }) =>
          !has(key, name) &&
          queryOf(outline).columns.some(
            ({ star }) => star && outline?.inputs[star.input] === node.key && !star.except.includes(name),
          ),
      );
    const needsIt = ({ outline }: ProjectNode, key: string): boolean =>
      queryOf(outline).needs.some((group) => {
        const reads = group
          .map(parseRead)
          .map(({ input, column = '' }) => ({ from: outline?.inputs[input], column }));
        return (
          reads.some(({ from, column }) => from === key && column === name) &&
          !reads.some(({ from, column }) => has(from, column))
        );
      });
    return [...reachable([model], passesOn)].flatMap(({ key }) =>
      (readers.get(key) ?? []).filter((reader) => needsIt(reader, key)),
    );
  }

  return graph.order.flatMap((model) => {
    const before = edited.has(model.id) ? graph.traces.get(model.key)?.columns : undefined;
    const after = before && columnsOf(model.key);
    if (!before || !after) return [];
    return [...differencesOf(before, after)].flatMap(([column, change]): ColumnChange[] => {
      if (!column) return [];
      const usedBy = (readers.get(model.key) ?? []).filter((reader) => {
        const use = useOf(reader, model.key);
        return !use || isTouchedBy(use, column, change);
      });
      return [
        {
          model: model.name,
          column,
          change,
          usedBy: names(usedBy),
          breaks: change === 'removed' ? names(brokenBy(model, column)) : [],
        },
      ];
    });
  });
}
