import { hashOf, hashText } from '../../../common/hash.js';
import { memoized } from '../../../common/memoize.js';
import { type PackedOutline, packOutline, packUses } from '../../../model/columns.js';
import { unknownKey } from '../../../model/keys.js';
import type { BuildColumns, Traits } from '../../../model/project.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { mayCopyBuildColumn } from '../../../parse/sql/build-columns.js';
import type { ClockUse } from '../../../parse/sql/clock-use.js';
import { splitName } from '../../../parse/sql/names.js';
import type { QueryOutline } from '../../../parse/sql/outline/index.js';
import type { SelfRead } from '../../../parse/sql/self-reads.js';
import { RANDOM } from '../../../parse/sql/words/functions.js';
import type { Manifest, ManifestNode } from '../../artifacts/manifest.js';
import { parentsWithEventTime, unfilteredParent } from '../event-time.js';
import { inZones, leavesUtc, zonesOfSql } from '../clock.js';
import { hashNormalCode, hashOfText, withIds } from './code-hash.js';
import type { NamedRead } from '../hooks/effects.js';
import { isRepeatable, namesValue, outlineOfNode } from './outline.js';

/** A read that cannot be followed. It is stored, so its name leaves out the arguments. */
export interface OpaqueRead {
  key: string;
  name: string;
  /** For a read of a session variable: a hash of that variable's name, in lower case. */
  variable?: string;
}

export function opaqueRead(text: string): OpaqueRead {
  const variable = /^(?:getvariable|current_setting) ?\( ?'([\w.]+)'/i.exec(text)?.[1];
  return {
    key: unknownKey(text),
    name: text.replace(/\(.*/s, '(…)').replace(/['$].*/s, '…'),
    variable: variable && hashText(variable.toLowerCase()),
  };
}

const WRITES_IN_CTE = /(?<=\bas (?:materialized )?\( )(?:delete from|insert into|merge into|update) \S+/i;
const COMPARES_ROWS =
  /\b(?:distinct|union(?! all)|except|intersect|minus|natural|(?:group|order|partition) by)\b/i;

export const operandKey = memoized((name: string): string => hashText(name).slice(0, 5));

/** What is kept of a node's compiled code. */
export interface CodeFacts {
  hash: string;
  /** A hash of the SQL as it is written, where `hash` is one of its normal form. */
  text?: string;
  /** As `hash`, with ids in place of the names of its own and its parents' relations. So it is the same on every target. */
  portable?: string;
  /** A hash of all that was analysed. While it stays the same, a later compile keeps these facts. */
  of?: string;
  outline?: PackedOutline & Pick<QueryOutline, 'relations'>;
  /** What differs in the outline if the node reads a view. A CTE that the warehouse stores computes the view's columns, used or not, and any of them can fail. */
  overViews?: Pick<PackedOutline, 'uses' | 'hash'>;
  repeatable?: boolean;
  beyondRows?: 'order' | 'storage';
  reads: NamedRead[];
  files: string[];
  opaque: OpaqueRead[];
  /** It covers the time that the template has printed. With `isOnlyPrinted`, the SQL itself reads no clock. */
  clock?: ClockUse & { isOnlyPrinted?: boolean };
  /** For each name that it filters or computes on: its `operandKey`, which cannot quote a row as the name could. */
  operands?: string;
  /** The same for those that it does more with than compare, those of which it takes the day, those that it sorts or groups by, and those in the queries that read its own table. */
  computed?: string;
  days?: string;
  sortedBy?: string;
  ofOwnTable?: string;
  /** It sorts, groups or matches rows, and so may go by a column that it only seems to pass on. */
  comparesRows?: boolean;
  hasUnion?: boolean;
  /** It converts some time to another zone. */
  leavesUtc?: boolean;
  /** The columns that hold the id of the build. */
  runIds?: string[];
  /** It compares something with that id, and so takes other rows in each run. */
  goesByRunId?: boolean;
  byChance?: boolean;
  selectsStar?: boolean;
  pivots?: boolean;
  zones?: string[];
  calls?: string[][];
  selfRead?: SelfRead;
  buildColumns?: BuildColumns;
  /** For a microbatch model: the name of an input that it may read past dbt's filter. */
  unfiltered?: string;
  callsStartFunction?: boolean;
}

export interface CompiledNode {
  node: ManifestNode;
  compiled: string;
  traits: Traits;
  /** Its `is_incremental()` blocks, if nothing else in the template depends on whether its table exists. */
  blocks: string | undefined;
  /** What besides the project's text may give its columns their names. */
  namesFrom?: 'rows' | 'values';
}

/** Gives `earlier` again if the node compiled just as it did for those. */
export function factsOf(
  subject: CompiledNode,
  manifest: Manifest,
  earlier: CodeFacts | undefined,
): CodeFacts {
  const { node, compiled, traits, blocks, namesFrom } = subject;
  const { adapter_type: dialect, invocation_id: invocationId } = manifest.metadata;
  const text = hashOfText(compiled, invocationId);
  const template = hashText(`${node.raw_code}\0${blocks}`);
  const filtered = traits.batched && parentsWithEventTime(manifest, node).map(({ unique_id: id }) => id);
  const of = hashOf(
    text,
    template,
    node.resource_type,
    node.relation_name,
    dialect,
    traits,
    namesFrom,
    filtered,
  );
  // Whether a column's name is private depends on this run's values too.
  return earlier?.of === of && !namesFrom ? { ...earlier } : { ...analyse(subject, manifest), text, of };
}

function analyse({ node, compiled, traits, blocks, namesFrom }: CompiledNode, manifest: Manifest): CodeFacts {
  const { adapter_type: dialect, invocation_id: invocationId } = manifest.metadata;
  const analysis = analyzeSql(compiled, dialect);
  const { normal, relations, files, opaque, calls, readsClock, selectsStar } = analysis;
  const clock = analysis.clockUse({ isPrinted: traits.printsClock });
  const zones = clock && zonesOfSql(normal);
  const own = splitName(node.relation_name ?? '', dialect) ?? [];
  const isOwn = (parts: string[]): boolean =>
    parts.length > 1 && parts.every((part, at) => part === own.at(at - parts.length));
  const namesRun = (text: string): boolean => Boolean(invocationId && text.includes(invocationId));
  const isOfBuild = (text: string): boolean =>
    namesRun(text) ||
    analyzeSql(`select ${text}`, dialect).readsClock ||
    (traits.printsClock === true && /\d/.test(text));
  const hasRunId = namesRun(compiled);
  const mayHaveBuildColumns =
    node.resource_type !== 'test' &&
    (readsClock || traits.printsClock || hasRunId || mayCopyBuildColumn(compiled));
  const possible = mayHaveBuildColumns ? analysis.buildColumns() : undefined;
  const constantsThat = (matches: (text: string) => boolean): string[] =>
    possible?.constants.flatMap(({ name, text }) => (matches(text) ? name : [])) ?? [];
  const readsItself = relations.some(({ parts }) => isOwn(parts));
  const outline = outlineOfNode({ node, analysis, traits, blocks, readsItself }, manifest);
  const operands = analysis.operands(isOwn);
  const keysOf = (names: string[]): string | undefined => names.map(operandKey).join(' ') || undefined;
  const beyondRows = analysis.beyondRows();
  const isPrivate = outline && namesFrom && namesValue(outline, namesFrom === 'rows');
  const canonical = analysis.canonical();
  return {
    hash: hashNormalCode(canonical, { traits }, invocationId),
    portable:
      node.resource_type === 'test'
        ? undefined
        : hashNormalCode(withIds(canonical, node, manifest), { traits }, invocationId),
    ...(outline && !isPrivate ? packedOutlines(outline) : {}),
    beyondRows,
    repeatable: (!traits.holdsData && isRepeatable(outline ?? analysis.outline())) || undefined,
    reads: relations,
    files,
    opaque: [...opaque, ...(WRITES_IN_CTE.exec(normal) ?? [])].map(opaqueRead),
    calls: calls.length > 0 ? calls : undefined,
    clock: clock && {
      ...clock,
      pace: inZones(clock.pace, zones ?? {}),
      isOnlyPrinted: !readsClock || undefined,
    },
    operands: keysOf(operands.used),
    leavesUtc:
      leavesUtc(normal) || (traits.printsClock && /astimezone/.test(node.raw_code ?? '')) || undefined,
    hasUnion: /\bunion\b/i.test(normal) || undefined,
    comparesRows: COMPARES_ROWS.test(normal) || undefined,
    days: keysOf(operands.days),
    sortedBy: keysOf(operands.sortedBy),
    computed: keysOf(operands.computed),
    ofOwnTable: keysOf(operands.ofOwnTable),
    runIds: hasRunId
      ? [
          ...constantsThat(namesRun),
          ...(possible?.withStrings ?? []).flatMap(({ name, text }) => (namesRun(text) ? name : [])),
        ]
      : undefined,
    goesByRunId: (hasRunId && isCompared(normal, `'${invocationId}'`)) || undefined,
    byChance:
      beyondRows !== undefined ||
      analysis.readsSession ||
      calls.some((parts) => RANDOM.has(parts.at(-1)?.toLowerCase() ?? '')) ||
      undefined,
    selectsStar: selectsStar || undefined,
    zones: zones?.zones,
    pivots: /\bpivot\b/i.test(normal) || undefined,
    unfiltered: traits.batched ? unfilteredParent(manifest, node, compiled) : undefined,
    selfRead: analysis.selfRead(isOwn),
    buildColumns: possible && { own: constantsThat(isOfBuild), copies: possible.copies },
  };
}

function isCompared(normal: string, literal: string): boolean {
  const around = normal.split(literal);
  return around.some(
    (text, at) =>
      (at < around.length - 1 && /(?:=|<>|\bin ?\(|\blike|distinct from) ?(?:cast ?\( ?)?$/i.test(text)) ||
      (at > 0 && /^ ?(?::: ?\w+ ?|as \w+ ?\) ?)?(?:=|<>|!=|in\b)/i.test(text)),
  );
}

function packedOutlines(outline: QueryOutline): Pick<CodeFacts, 'outline' | 'overViews'> {
  const { relations, usesIfStored } = outline;
  const packed = packOutline(outline);
  return {
    outline: { relations, ...packed },
    overViews: usesIfStored && packUses(usesIfStored, packed.query),
  };
}
