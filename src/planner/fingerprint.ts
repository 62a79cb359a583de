import { hashOf } from '../common/hash.js';
import { changedKeys } from '../common/records.js';
import type { Catalog } from '../model/facts.js';
import type { Grounds } from '../model/plan.js';
import type { Fingerprint, Project, ProjectNode } from '../model/project.js';
import type { CompiledPart, Reason } from '../model/reason.js';
import type { Trace, Version } from '../model/trace.js';
import { hasOtherValues, hasSameText } from './values.js';

/** Config that steers how new rows arrive, not what the old ones hold. */
const LOADING_KEYS = new Set(['on_schema_change', 'on_configuration_change', 'lookback', 'full_refresh']);

function compiledPart(node: ProjectNode, sameTemplate: boolean): CompiledPart {
  if (node.type === 'seed') return 'seed';
  if (node.type === 'unit_test') return 'unit-test';
  if (node.language === 'python') return 'python';
  return sameTemplate && node.traits.introspects ? 'introspected-sql' : 'sql';
}

export function codeChanges(node: ProjectNode, before: Fingerprint, after: Fingerprint): Reason[] {
  const reasons: Reason[] = [];
  if (before.code !== after.code) {
    const detail = compiledPart(node, before.template === after.template);
    reasons.push({ code: 'code-changed', detail, before: before.code, after: after.code });
  }
  for (const part of changedKeys(before.hidden, after.hidden))
    reasons.push({
      code: 'code-changed',
      detail: 'hidden',
      part,
      before: before.hidden[part],
      after: after.hidden[part],
    });
  return reasons;
}

export function configChanges({ config: before }: Fingerprint, { config: after }: Fingerprint): Reason[] {
  return changedKeys(before, after).map((key) => ({
    code: 'config-changed',
    key,
    before: before[key],
    after: after[key],
  }));
}

/** Whether its hooks, and all other code that its compiled SQL does not show, are as they were at the trace's build. */
export function hasSameHiddenCode(node: ProjectNode, trace: Trace): boolean {
  return changedKeys(trace.fingerprint.hidden, node.fingerprint.hidden).length === 0;
}

function isFirstBuildOfCode({ firstBuildCode }: ProjectNode, { rendering, fingerprint }: Trace): boolean {
  return (
    rendering?.fromScratch === true && firstBuildCode !== undefined && firstBuildCode === fingerprint.code
  );
}

/** Whether the trace has another rendering of the template that the node has now. */
export function hasSameTemplate(node: ProjectNode, trace: Trace): boolean {
  const key = trace.rendering?.key;
  return (key !== undefined && key === node.templateKey) || isFirstBuildOfCode(node, trace);
}

/** Whether a difference from the trace's code can only come from the way of rendering, or from the node's inputs. */
export function rendersAlike(node: ProjectNode, trace: Trace): boolean {
  const { introspects, asksOnlyInputs } = node.traits;
  return (
    isFirstBuildOfCode(node, trace) ||
    (hasSameTemplate(node, trace) && (!introspects || asksOnlyInputs === true))
  );
}

/** The fingerprint to compare with the trace's. Where the two codes were not rendered alike, the template says whether it changed. */
export function comparableFingerprint(
  node: ProjectNode,
  trace: Trace | undefined,
  catalog: Catalog,
): Fingerprint {
  const { fingerprint, traits, relation } = node;
  if (trace?.migrated) return fingerprint;
  if (trace && rendersAlike(node, trace)) return { ...fingerprint, code: trace.fingerprint.code };
  const isTable = relation && catalog.entries.get(relation.key)?.kind === 'table';
  const isPastFirstBuild = isTable && (trace?.fingerprint.code !== undefined || traits.introspects);
  const comparable = fingerprint.code !== undefined && (!traits.dependsOnOwnExistence || isPastFirstBuild);
  const unchanged = trace?.fingerprint.template === fingerprint.template;
  return !comparable && unchanged ? { ...fingerprint, code: trace.fingerprint.code } : fingerprint;
}

/**
 * Whether the trace's code may differ from today's only because it was rendered in another way. After its first
 * build, a template that queries the warehouse is always rendered in the same way, so a difference there counts.
 */
export function isRenderedOtherwise(node: ProjectNode, trace: Trace): boolean {
  return hasSameTemplate(node, trace) && (trace.rendering?.fromScratch === true || !node.traits.introspects);
}

/** Whether the node's outline is that of the code which the trace's build ran. */
export function isOutlinedAsBuilt(node: ProjectNode, trace: Trace): boolean {
  return (
    trace.fingerprint.code === node.fingerprint.code ||
    (!node.traits.introspects && !node.traits.runsDifferently && rendersAlike(node, trace))
  );
}

/** Only an edit changes the logic. Where the two codes cannot be compared, the template says whether there was one. */
export function hasSameLogic(
  project: Project,
  node: ProjectNode,
  trace: Trace,
  fingerprint: Fingerprint,
): boolean {
  const earlier = trace.fingerprint;
  if (hasSameText(node, trace)) {
    // A YAML file may still have changed its config, unless a value did.
    const configured = {
      ...earlier,
      config: hasOtherValues(node, trace) ? earlier.config : fingerprint.config,
    };
    return ownVersion(node, configured, project).logic === ownVersion(node, earlier, project).logic;
  }
  const isUncompiled = fingerprint.code === undefined || earlier.code === undefined;
  const isSameCode =
    isRenderedOtherwise(node, trace) || (isUncompiled && fingerprint.template === earlier.template);
  const now = isSameCode ? { ...fingerprint, code: earlier.code } : fingerprint;
  return ownVersion(node, now, project).logic === ownVersion(node, earlier, project).logic;
}

/** The node's own share of the `logic` and `shape` of its version. */
export function ownVersion(
  node: ProjectNode,
  fingerprint: Fingerprint,
  { cosmeticConfig }: Project,
): Pick<Version, 'logic' | 'shape'> {
  const { code, template, hidden } = fingerprint;
  const config = Object.entries(fingerprint.config)
    .filter(([key]) => !cosmeticConfig.includes(key))
    .sort();
  // A seed's file and a query's result are data: they call for a build, never for a full refresh.
  const definition = node.type === 'seed' ? '' : node.traits.queriesData ? template : code;
  const defining = config.filter(([key]) => !LOADING_KEYS.has(key));
  return { logic: hashOf(definition, hidden.branches, defining), shape: hashOf(code, hidden, config) };
}

/**
 * The `basis` of the trace that a build on these grounds leaves. A build for changed code or inputs alters only
 * the columns that depend on those. Any other build, such as a forced one, may alter every column.
 */
export function basisAfter(earlier: Trace | undefined, grounds: Grounds | undefined): string | undefined {
  return earlier?.columns && grounds?.keepsOtherColumns
    ? (earlier.basis ?? earlier.version.data) || undefined
    : undefined;
}

/** Whether the rows that the node keeps were built with other logic than it has now, here or above. */
export function outdatesRows(
  project: Project,
  node: ProjectNode,
  trace: Trace,
  fingerprint: Fingerprint,
  inputs: Map<string, { version: Version }>,
): boolean {
  if (!node.traits.keepsRows || trace.migrated) return false;
  if (!hasSameLogic(project, node, trace, fingerprint)) return true;
  return node.inputs.some(({ key, found }) => {
    const consumed = trace.consumed[key]?.logic;
    return found !== 'log' && consumed && consumed !== inputs.get(key)?.version.logic;
  });
}
