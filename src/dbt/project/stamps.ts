/** Follows the columns that hold the time of a build down the graph, to the nodes that go by them. */

import { parentsFirst } from '../../common/graph.js';
import { textsIn } from '../../common/records.js';
import { usesOf, usesValuesOf } from '../../model/columns.js';
import { addClock, addsToRows, type ProjectNode } from '../../model/project.js';
import type { Manifest } from '../artifacts/manifest.js';
import { type CodeFacts, operandKey } from './code/code-facts.js';

/** By name of a stamp: the keys of the tables that it has come through. */
type Stamps = Map<string, string[]>;

/** With these settings, dbt itself compares a column. */
const COMPARES = ['updated_at', 'check_cols', 'unique_key', 'incremental_predicates'];

/**
 * Plain dbt renews a stamp on every run. A model that keeps its rows and compares a stamp with them needs it renewed
 * whenever it is built. Any other use of a stamp is a use of the clock.
 */
export function followStamps(nodes: ProjectNode[], facts: Map<string, CodeFacts>, manifest: Manifest): void {
  if (!nodes.some(({ id }) => facts.get(id)?.clock?.stamps.length)) return;
  const carried = new Map<string, Stamps>();
  for (const node of parentsFirst(nodes, ({ inputs }) => inputs.map(({ key }) => key))) {
    const { clock, operands = '', readsItself } = facts.get(node.id) ?? {};
    const stamps = node.type === 'unit_test' ? (new Map() as Stamps) : inherited(node, carried);
    const isOperand = (name: string): boolean => operands.includes(operandKey(name));
    const config = manifest.nodes[node.id]?.config ?? {};
    const compared = addsToRows(node)
      ? COMPARES.flatMap((key) => textsIn(config[key]))
          .join(' ')
          .toLowerCase()
          .split(/\W+/)
      : [];
    const isCompared = (name: string): boolean =>
      compared.includes(name) || (config.check_cols === 'all' && node.type === 'snapshot');
    const used = [...stamps.keys()].filter((name) => isOperand(name) || isCompared(name));
    const tables = new Set(used.flatMap((name) => stamps.get(name) ?? []));
    if (tables.size > 0) node.stampedBy = [...tables];
    const asTime =
      used.find((name) => isOperand(name) && !readsItself) ??
      clock?.stamps.find((name) => isOperand(name) && !stamps.has(name));
    if (asTime)
      addClock(
        node.traits,
        tables.size > 0 ? 'clockAtBuild' : 'clockInSql',
        'run',
        `its use of the column ${asTime}, which holds the time of a build`,
      );

    for (const name of clock?.stamps ?? []) stamps.set(name, []);
    for (const [name, source] of node.buildColumns?.copies ?? [])
      if (stamps.has(source)) stamps.set(name, stamps.get(source) ?? []);
    if (node.traits.holdsData) for (const [name, keys] of stamps) stamps.set(name, [...keys, node.key]);
    carried.set(node.key, stamps);
  }
}

function inherited({ inputs, outline }: ProjectNode, carried: Map<string, Stamps>): Stamps {
  const stamps: Stamps = new Map();
  for (const { key } of inputs) {
    for (const [name, tables] of carried.get(key) ?? []) {
      const use = outline && usesOf(outline)[outline.inputs.indexOf(key)];
      if (!use || usesValuesOf(use, name))
        stamps.set(name, [...new Set([...(stamps.get(name) ?? []), ...tables])]);
    }
  }
  return stamps;
}
