/** Follows the columns that hold the time or the id of a build down the graph, to the nodes that go by them. */

import { parentsFirst } from '../../common/graph.js';
import { textsIn } from '../../common/records.js';
import { usesOf, usesValuesOf } from '../../model/columns.js';
import { addClock, addsToRows, type ProjectNode } from '../../model/project.js';
import { ANY_COLUMN } from '../../parse/sql/operands.js';
import type { Manifest, ManifestNode } from '../artifacts/manifest.js';
import { inAnyZone } from './clock.js';
import { type CodeFacts, operandKey } from './code/code-facts.js';
import { COMPARES as COMPARISON, sqlInConstraints } from './code/embedded-code.js';
import type { NodeCodeReader } from './code/node-code.js';

interface Stamp {
  /** The keys of the nodes that keep it until they are built again. */
  tables: string[];
  isTime: boolean;
  /** Its column may hold other values too: those of another node, another branch of a union or an earlier build. */
  isMixed?: boolean;
  /** A union has put it in one column with rows of an input that has no such stamp, and so perhaps with other times. */
  isAmongData?: boolean;
  /** It may be a local time of another zone. */
  isConverted?: boolean;
}

/** By the name of a column. */
type Stamps = Map<string, Stamp>;

/** With these settings, dbt itself compares a column. */
const COMPARES = ['updated_at', 'check_cols', 'unique_key', 'incremental_predicates'];

/** A tag, or a block whose text Jinja takes as a value. */
const JINJA = /\{%-?\s*(?:set\s+\w+|call\b[^%]*)\s*-?%\}[^]*?\{%-?\s*end(?:set|call)|\{[{%][^]*?[%}]\}/g;

const wordsIn = (texts: string[]): string[] => texts.join(' ').toLowerCase().split(/\W+/);

/**
 * Plain dbt renews a stamp on every run. A model that keeps its rows and compares a stamp with them needs it renewed
 * whenever it is built. Any other use of a time is a use of the clock.
 */
export function followStamps(nodes: ProjectNode[], code: NodeCodeReader, manifest: Manifest): void {
  const { facts } = code;
  if (!nodes.some(({ id }) => ownStamps(facts.get(id)).size > 0)) return;
  const carried = new Map<string, Stamps>();
  const sorted = new Set<string>();
  for (const node of parentsFirst(nodes, ({ inputs }) => inputs.map(({ key }) => key))) {
    const source = manifest.nodes[node.id] ?? manifest.functions[node.id];
    if (!source) continue;
    const stamps = inherited(node, carried);
    const own = ownStamps(facts.get(node.id));
    // A model that makes a stamp of its own may still filter on its parent's, by the same name.
    const visible = withCopies(node, new Map([...own, ...stamps]));
    const { hasUnion, selfRead } = facts.get(node.id) ?? {};
    const joinsData = hasUnion && node.inputs.some(({ key }) => !carried.get(key)?.size);
    const amongData = (all: Stamps): void => {
      for (const [name, stamp] of joinsData ? all : []) all.set(name, { ...stamp, isAmongData: true });
    };
    if (hasUnion ?? selfRead) mix(visible);
    amongData(visible);
    noteUses(node, source, code, visible);
    for (const key of tablesSortedBy(facts.get(node.id), stamps)) sorted.add(key);
    const given = withCopies(node, new Map([...stamps, ...own]));
    // A view too keeps what its template has printed.
    const keeps = (stamp: Stamp): boolean =>
      Boolean(node.traits.holdsData) ||
      (stamp.tables.length === 0 && own.size > 0 && (!stamp.isTime || Boolean(node.traits.clockAtBuild)));
    for (const [name, stamp] of given)
      if (keeps(stamp)) given.set(name, { ...stamp, tables: [...stamp.tables, node.key] });
    if (hasUnion ?? addsToRows(node)) mix(given);
    amongData(given);
    carried.set(node.key, given);
  }
  for (const node of nodes) if (addsToRows(node) && sorted.has(node.key)) node.traits.stampsMatter = true;
}

/** The keys of the tables by whose stamps the node sorts or groups. */
function tablesSortedBy({ sortedBy = '' }: Partial<CodeFacts> = {}, stamps: Stamps): string[] {
  return [...stamps].flatMap(([name, { tables }]) =>
    [name, ANY_COLUMN].some((each) => sortedBy.includes(operandKey(each))) ? tables : [],
  );
}

function mix(stamps: Stamps): void {
  for (const [name, stamp] of stamps) stamps.set(name, { ...stamp, isMixed: true });
}

function noteUses(node: ProjectNode, source: ManifestNode, code: NodeCodeReader, stamps: Stamps): void {
  if (stamps.size === 0) return;
  const facts = code.facts.get(node.id);
  const { operands = '', computed = '', days = '', sortedBy = '', ofOwnTable = '' } = facts ?? {};
  const config = source.config ?? {};
  // In Python, in a template's queries, in a hook that edits rows and in a check, any mention counts.
  const mentioned = wordsIn([
    ...(node.language === 'python' ? [source.raw_code ?? ''] : []),
    ...(node.traits.queriesData
      ? code.closureOf(source).texts.flatMap((text) => text.match(JINJA) ?? [])
      : []),
    ...(node.traits.hooksMayEdit ? code.hiddenCodeOf(source).hooks.flatMap(({ texts }) => texts) : []),
    ...sqlInConstraints(source).filter((text) => COMPARISON.test(text)),
  ]);
  const compared = addsToRows(node) ? wordsIn(COMPARES.flatMap((key) => textsIn(config[key]))) : [];
  const isOperand = (name: string): boolean =>
    [name, ANY_COLUMN].some((each) => operands.includes(operandKey(each))) ||
    mentioned.includes(name) ||
    (stamps.get(name)?.isAmongData === true && sortedBy.includes(operandKey(name))) ||
    node.type === 'function';
  const isDay = (name: string): boolean => days.includes(operandKey(name));
  const isCompared = (name: string): boolean =>
    compared.includes(name) || (config.check_cols === 'all' && node.type === 'snapshot');
  const used = [...stamps].filter(
    ([name, { isMixed }]) =>
      isOperand(name) || isDay(name) || isCompared(name) || (isMixed && facts?.comparesRows),
  );
  const tables = new Set(used.flatMap(([, stamp]) => stamp.tables));
  if (tables.size > 0) node.stampedBy = [...tables];
  const readsOwnStamps = [...stamps.keys()].some((name) => ofOwnTable.includes(operandKey(name)));
  for (const [name, stamp] of used.filter(([, { isTime }]) => isTime)) {
    const isKept = stamp.tables.length > 0;
    const pace =
      isOperand(name) && !(readsOwnStamps && isKept && !computed.includes(operandKey(name)))
        ? 'run'
        : isDay(name) && 'day';
    if (!pace) continue;
    const place = `its use of the column ${name}, which holds the time of a build`;
    addClock(
      node.traits,
      isKept || mentioned.includes(name) ? 'clockAtBuild' : 'clockInSql',
      inAnyZone(pace, stamp.isConverted ?? facts?.leavesUtc),
      place,
    );
    // The warehouse takes the day, in its own zone.
    if (pace === 'day' && node.traits.holdsData) node.traits.clockInSql = true;
  }
}

function ownStamps({ clock, runIds = [], leavesUtc }: Partial<CodeFacts> = {}): Stamps {
  return new Map([
    ...runIds.map((name): [string, Stamp] => [name, { tables: [], isTime: false }]),
    ...(clock?.stamps ?? []).map((name): [string, Stamp] => [
      name,
      { tables: [], isTime: true, isConverted: leavesUtc },
    ]),
  ]);
}

/** A map goes on to the entries that are added while it is read, so this also finds the copies of a copy. */
function withCopies({ buildColumns }: ProjectNode, stamps: Stamps): Stamps {
  for (const [name, stamp] of stamps)
    for (const [copy, source] of buildColumns?.copies ?? [])
      if (source === name && !stamps.has(copy)) stamps.set(copy, stamp);
  return stamps;
}

function inherited({ inputs, outline }: ProjectNode, carried: Map<string, Stamps>): Stamps {
  const stamps: Stamps = new Map();
  for (const { key } of inputs) {
    for (const [name, stamp] of carried.get(key) ?? []) {
      const use = outline && usesOf(outline)[outline.inputs.indexOf(key)];
      if (!use || usesValuesOf(use, name)) stamps.set(name, joined(stamps.get(name) ?? stamp, stamp));
    }
  }
  return stamps;
}

function joined(one: Stamp, other: Stamp): Stamp {
  return {
    tables: [...new Set([...one.tables, ...other.tables])],
    isTime: one.isTime || other.isTime,
    isAmongData: one.isAmongData ?? other.isAmongData,
    isConverted: one.isConverted ?? other.isConverted,
    isMixed: one.isMixed === true || other.isMixed === true || one.tables[0] !== other.tables[0],
  };
}
