import type { Dependencies } from '../../model/dependencies.js';
import { type Catalog, type CatalogEntry, type Facts, type Reading, signalOf } from '../../model/facts.js';
import { unmeasuredKey } from '../../model/keys.js';
import type { Decision } from '../../model/plan.js';
import { isTest, type Project, type ProjectNode } from '../../model/project.js';
import {
  comparable,
  hasSameHiddenCode,
  type Observed,
  type Outcome,
  type Outside,
  type Stamp,
  succeeded,
  type Trace,
  type Traces,
  type TraceStatus,
  UNKNOWN_VERSION,
  unreported,
} from '../../model/trace.js';
import type { BuildGraph } from '../build-graph.js';
import type { InputVersions } from '../columns/input-version.js';
import { basisAfter } from '../columns/versions.js';
import { dependenciesNow, ownVersion } from '../dependencies.js';
import { hasOldColumns, oldRowsAfter, pendingOldRows } from '../full-refresh.js';
import {
  type Comparison,
  FROM_SCRATCH,
  holdsFirstBuildCode,
  idempotenceAfter,
  mustBeRepeated,
  needsSecondBuild,
  repeatsAfterLoads,
} from '../second-build.js';
import { Versions } from '../versions.js';

export interface FinishedBuild {
  graph: BuildGraph;
  /** As read before the build. */
  facts: Facts;
  plannedAt: number;
  /** The ids that the plan builds. */
  planned: Set<string>;
  /** By id: the last thing dbt did with the node. */
  outcomes: Map<string, Outcome>;
  /** As read after the build. */
  after: Catalog;
  decisions?: Decision[];
  /** By key of a trial. */
  compared?: Map<string, Comparison>;
  atRest?: Map<string, boolean>;
}

/**
 * `written` has the new traces of the nodes that dbt ran, or should have run. `replaced` has those that they had
 * before, carried over to the inputs that the builds read.
 */
export function tracesAfter(run: FinishedBuild): { written: Traces; replaced: Traces } {
  const { graph } = run;
  const versions = new Versions(graph, withoutMovedSources(run.facts, run.after, graph));
  const decisions = new Map(run.decisions?.map((decision) => [decision.id, decision]));
  const written: Traces = new Map();
  const replaced: Traces = new Map();
  for (const node of graph.order) {
    const outcome = graph.inScope(node) ? run.outcomes.get(node.id) : undefined;
    const earlier = graph.traces.get(node.key);
    if (outcome?.status === 'skipped' || (!outcome && !run.planned.has(node.id))) {
      versions.keep(node);
    } else if (!outcome) {
      if (earlier) written.set(node.key, unreported(earlier));
      versions.markUnknown(node);
    } else {
      const inputs = readInTime(versions.of(keysRead(node, outcome, earlier), earlier), outcome);
      const carried = earlier && comparable(earlier) && versions.carried(node, earlier, inputs).trace;
      const trace = traceOfOutcome(
        run,
        versions,
        { node, earlier: carried, inputs, decision: decisions.get(node.id), outcome },
        outcome.status,
      );
      written.set(node.key, trace);
      if (carried) replaced.set(node.key, carried);
      if (succeeded(trace)) versions.settle(node, trace, { inputs, readyAt: outcome.finishedAt });
      else versions.markUnknown(node);
    }
  }
  return { written, replaced };
}

/**
 * A source that was written to between the reading before the build and the one after it may have been
 * read in any state, even if it holds the same rows again. Its data then counts as not consumed.
 */
export function withoutMovedSources(facts: Facts, after: Catalog, { externals }: BuildGraph): Facts {
  const readings = [...facts.readings].map(([key, reading]): [string, Reading] => {
    const [then, now] = [signalOf(facts.entries.get(key)), signalOf(after.entries.get(key))];
    const source = externals.get(key);
    const hasMoved = source && !source.queryAlone && then !== undefined && now !== undefined && then !== now;
    return [key, hasMoved && 'data' in reading ? { data: '', shape: reading.shape } : reading];
  });
  return { ...facts, readings: new Map(readings) };
}

export function stampOf({ stamp, scanned, commit, applied }: CatalogEntry, { reader }: Catalog): Stamp {
  return { reader, hash: stamp, scanned, commit, applied };
}

/** One node's part of a build. `earlier` is its last trace, if that can be compared. */
interface Ran {
  node: ProjectNode;
  earlier?: Trace;
  inputs: InputVersions;
  decision?: Decision;
  outcome: Outcome;
}

/** What the build did to the node's relation. */
interface Effect {
  before?: CatalogEntry;
  after?: CatalogEntry;
  isRefreshed?: boolean;
  isFromScratch: boolean;
  /** dbt has reported success, and has kept the old query. */
  keptDefinition: boolean;
  rows?: Comparison;
}

function effectOf(run: FinishedBuild, { node, earlier, decision, outcome }: Ran): Effect {
  const before = node.relation && run.facts.entries.get(node.relation.key);
  const after = node.relation && run.after.entries.get(node.relation.key);
  const isRefreshed = node.traits.refreshable && (outcome.fullRefresh ?? decision?.fullRefresh);
  const isDropped = run.outcomes.get(decision?.grounds?.droppedBy?.id ?? '')?.status === 'success';
  const isReplaced = isRefreshed || isDropped || before?.kind !== (node.kind ?? before?.kind);
  // A stamp shows whether the relation was replaced. Without one, that follows from how dbt was run.
  const isSameRelation = after?.stamp === undefined ? !isReplaced : before?.stamp === after.stamp;
  return {
    before,
    after,
    isRefreshed,
    isFromScratch:
      !run.graph.traces.has(node.key) ||
      !before ||
      before.kind !== (after ?? before).kind ||
      isRefreshed === true,
    keptDefinition: Boolean(node.traits.keepsDefinition && earlier && before && isSameRelation),
    rows: run.compared?.get(node.key),
  };
}

/** What the relation now rests on. That is less than today's code where dbt has kept a part of the old relation. */
function dependenciesAfter(
  { graph, facts }: FinishedBuild,
  { node, earlier, outcome }: Ran,
  { before, after, isFromScratch, keptDefinition, rows = 'changed' }: Effect,
): Dependencies {
  const stored = earlier ?? graph.traces.get(node.key);
  const dependencies = dependenciesNow({ node, project: graph.project, trace: stored, catalog: facts });
  // If the build changed no row, it is not what changed the SQL.
  const code =
    (earlier && rows !== 'changed' ? undefined : outcome.laterCode) ?? outcome.code ?? dependencies.code;
  dependencies.code = keptDefinition ? earlier?.dependencies.code : code;
  if (!isFromScratch && node.traits.keepsColumns && hasOldColumns(node, stored))
    dependencies['seed-columns'] = stored?.dependencies['seed-columns'];
  if (isFromScratch && needsSecondBuild(node)) dependencies['own-rows'] = FROM_SCRATCH;
  // dbt alters the indexes of a materialized view in place of a refresh.
  if (keptDefinition && !node.traits.selfRefreshing && before?.applied?.indexes !== after?.applied?.indexes)
    dependencies['owed:not-refreshed'] = outcome.buildId;
  return dependencies;
}

/** Whether the build ran the same code as the one before it, on the table that that one left. */
function isRepeat(
  project: Project,
  { node, outcome }: Ran,
  earlier: Trace,
  effect: Effect,
  versioned: Dependencies,
): boolean {
  if (!mustBeRepeated(node.traits) || effect.isFromScratch) return false;
  const { mayDifferAgain } = node.traits;
  const shapeOf = (some: Dependencies): string => ownVersion({ node, project }, some).shape;
  // What a second build has shown of a table's hooks holds although its template has printed other values.
  const ignoresCode = mayDifferAgain && earlier.dependencies.template === versioned.template;
  return (
    shapeOf(ignoresCode ? { ...earlier.dependencies, code: versioned.code } : earlier.dependencies) ===
      shapeOf(versioned) &&
    // A hook may take another branch under `--full-refresh`.
    !(mayDifferAgain && outcome.fullRefresh) &&
    earlier.stamp?.applied?.triggers === effect.after?.applied?.triggers
  );
}

function traceOfOutcome(run: FinishedBuild, versions: Versions, ran: Ran, status: TraceStatus): Trace {
  const { project, traces } = run.graph;
  const { node, earlier, inputs, decision, outcome } = ran;
  const stored = earlier ?? traces.get(node.key);
  if (stored && !isTest(node) && (status === 'failed' || status === 'unreported'))
    return { ...stored, status };
  const effect = effectOf(run, ran);
  const { before, after, rows } = effect;
  const dependencies = dependenciesAfter(run, ran, effect);
  // That a build changes the model's own SQL is no edit for the nodes downstream.
  const firstCode = earlier && holdsFirstBuildCode(node, earlier) ? earlier.dependencies.code : undefined;
  const versioned = { ...dependencies, code: firstCode ?? outcome.plannedCode ?? dependencies.code };
  // Only from its second build on does a model run its `is_incremental()` block, which may add a column.
  const isFromScratch = effect.isFromScratch || (firstCode !== undefined && rows === 'changed');
  const trace = versions.traceOfBuild(node, earlier, versioned, inputs, {
    id: outcome.buildId,
    at: run.plannedAt,
    isFromScratch,
  });
  const repeated = earlier && isRepeat(project, ran, earlier, effect, versioned) ? earlier : undefined;
  const isAtRest = run.atRest?.get(node.key);
  if (repeated && isAtRest && needsSecondBuild(node, repeated)) dependencies['own-rows'] = trace.version.data;
  const keepsOldRows = before?.kind === 'table' && !effect.isRefreshed;
  const oldRows = earlier
    ? oldRowsAfter(project, node, earlier, versioned, inputs)
    : (pendingOldRows(node, stored) ?? (node.inProduction?.outdatesRows ? 'old-rows' : undefined));
  const isUnchanged = earlier !== undefined && rows !== undefined && rows !== 'changed';
  const failedAudit = earlier?.failedAudit;
  return {
    ...trace,
    status,
    dependencies,
    seconds: outcome.seconds,
    bytes: outcome.bytes,
    failures: outcome.failures,
    kind: after?.kind ?? trace.kind,
    stamp: after && {
      ...stampOf(after, run.after),
      other: run.after.entries.get(node.alsoCreates?.key ?? '')?.stamp,
    },
    version: isUnchanged
      ? { ...trace.version, data: earlier.version.data, hooked: earlier.version.hooked }
      : trace.version,
    basis: isUnchanged ? earlier.basis : basisAfter(earlier, decision?.grounds),
    oldRows: keepsOldRows ? oldRows : undefined,
    observed: withOutsideAsLeft(observedBy(node, outcome, stored), run.after),
    // For a model that catches up, `own-rows` calls for the next build.
    ...(repeated &&
      (isAtRest !== false || repeatsAfterLoads(node.traits)) &&
      idempotenceAfter(node, repeated, rows)),
    failedAudit:
      failedAudit && failedAudit === ownVersion({ node, project }, dependencies).shape
        ? failedAudit
        : undefined,
  };
}

/** An input that only a log showed is dropped once a build no longer reads it. */
function keysRead(node: ProjectNode, outcome: Outcome, earlier: Trace | undefined): string[] {
  const observed = observedBy(node, outcome, earlier);
  return node.inputs
    .filter(
      ({ key, found }) =>
        found !== 'log' ||
        earlier?.runHooksWrote ||
        observed?.reads.some((read) => read.key === unmeasuredKey(key)),
    )
    .map(({ key }) => key);
}

/** What another hook has dropped again, or this role cannot list, is not a thing to miss. */
export function stillThere(outside: Outside[] = [], { entries }: Catalog): Outside[] | undefined {
  const left = outside.flatMap((each) => {
    const entry = entries.get(each.key);
    return entry ? { ...each, signal: each.isFilled ? signalOf(entry) : undefined } : [];
  });
  return left.length > 0 ? left : undefined;
}

function withOutsideAsLeft(observed: Observed | undefined, after: Catalog): Observed | undefined {
  if (!observed?.outside) return observed;
  const spills = observed.outside.some(
    ({ key, isFilled }) => isFilled && after.entries.get(key)?.passesWritesOn,
  );
  return { ...observed, outside: stillThere(observed.outside, after), opaque: spills || observed.opaque };
}

/** What the same hooks were once seen to write, they may write again, even where this build did not show it. */
function observedBy(
  node: ProjectNode,
  { observed }: Outcome,
  earlier: Trace | undefined,
): Observed | undefined {
  const known = earlier && hasSameHiddenCode(node, earlier) ? earlier.observed : undefined;
  if (!observed) return node.traits.logged && !node.traits.needsLog ? known : undefined;
  const both = (part: 'writes' | 'edits'): string[] => [
    ...new Set([...(observed[part] ?? []), ...(known?.[part] ?? [])]),
  ];
  return { ...observed, writes: both('writes'), edits: both('edits').length > 0 ? both('edits') : undefined };
}

/**
 * dbt does not order a model after a relation that it reads by name or as a source, and separate
 * commands run in any order. An input that was finished too late was not read in its new version.
 */
function readInTime(inputs: InputVersions, { startedAt }: Outcome): InputVersions {
  for (const [key, input] of inputs) {
    if (input.readyAt && (startedAt === undefined || input.readyAt > startedAt)) {
      inputs.set(key, {
        ...input,
        version: { ...UNKNOWN_VERSION, logic: input.version.logic },
        columns: undefined,
        restsOnUnknown: true,
      });
    }
  }
  return inputs;
}
