/** Gives the decision of each microbatch model its batches, once all else about it is decided. */

import { joined, type Span, startOf, within, without } from '../../common/spans.js';
import type { Findings, WhyPlain } from '../../model/batches.js';
import type { Facts } from '../../model/facts.js';
import type { Decision } from '../../model/plan.js';
import type { ProjectNode } from '../../model/project.js';
import type { Reason } from '../../model/reason.js';
import type { Warning } from '../../model/warning.js';
import { stampOf } from '../after-build/traces-after.js';
import type { BuildGraph } from '../build-graph.js';
import type { Case, ForcingOptions } from '../case.js';
import { causesOf } from '../causes.js';
import type { InputVersions } from '../columns/input-version.js';
import { batchesOf } from './reasons.js';
import { type BatchedNode, filteredOf, isBatched, planSurvey, surveyOf, type SurveyPlan } from './survey.js';

const plain = (why: WhyPlain): Reason => ({ code: 'batches', detail: 'plain', why });

const withReasons = (decision: Decision, ...more: Reason[]): Decision => ({
  ...decision,
  reasons: [...decision.reasons, ...more],
});

/** Is shown every decision of one walk, parents first. */
export class BatchChooser {
  /** For the models whose inputs can be hashed now. */
  readonly surveys: SurveyPlan[] = [];
  /** The ids of those whose inputs must be built first. */
  readonly waiting = new Set<string>();
  readonly warnings: Warning[] = [];
  private readonly built = new Set<string>();

  constructor(
    private readonly graph: BuildGraph,
    private readonly facts: Facts,
    private readonly options: ForcingOptions & { now: number },
  ) {}

  /** `at` is absent if the build has a cause that the rules do not know, such as the audit. */
  choose(node: ProjectNode, decision: Decision, inputs: InputVersions, at: Case | undefined): Decision {
    const { graph, facts, options } = this;
    const isBuilt = decision.action === 'build';
    if (isBuilt) this.built.add(node.key);
    if (isBuilt && node.inexactBatches) return withReasons(decision, plain(node.inexactBatches));
    if (!isBatched(node)) return decision;
    const { id, name } = node;
    if (isBuilt && options.isHandedOver) this.warnings.push({ code: 'batches-left', id, name });
    if (!options.batches) return decision;
    const awaited = filteredOf(node, inputs).find(([key]) =>
      [...graph.shownBy([key])].some((each) => this.built.has(each)),
    );
    if (awaited && isBuilt) {
      this.waiting.add(id);
      return withReasons(
        decision,
        graph.project.isOneCommand
          ? plain({ is: 'one-command' })
          : { code: 'batches', detail: 'later', input: graph.label(awaited[0]) },
      );
    }
    const survey = surveyOf(node, graph.traces.get(node.key), inputs, facts);
    if (!survey) {
      if (isBuilt) this.surveys.push(planSurvey(node, inputs, graph, facts, options.now));
      return decision;
    }
    if ('ledger' in survey) return this.withFindings(node, decision, survey, at);
    this.warnings.push({ code: 'batches-unknown', id, name, why: survey.error });
    return isBuilt ? withReasons(decision, plain({ is: 'not-hashed', why: survey.error })) : decision;
  }

  private withFindings(
    node: BatchedNode,
    decision: Decision,
    found: Findings,
    at: Case | undefined,
  ): Decision {
    const { id, name, batching } = node;
    const { size, span, owed } = found.ledger;
    if (decision.action === 'reuse') {
      const kept = this.keptReasons(node, found, []);
      const reasons = kept.length > 0 ? kept : decision.reasons;
      return { ...decision, reasons, grounds: { ...decision.grounds, isSpared: true } };
    }
    if (decision.fullRefresh || this.facts.entries.get(node.key)?.kind !== 'table')
      return { ...decision, batches: batchesOf(batching, [span], span) };

    const ofPlainDbt = within([[startOf(span[1], size, -1 - batching.lookback), span[1]]], [span]);
    const isExact = at !== undefined && this.hasOnlyCausesOfBatches(at);
    const kept = found.kept.flatMap(({ spans }) => spans);
    const chosen = without([...owed, ...(isExact ? [] : ofPlainDbt)], kept);
    // dbt must run something, or the model's hooks would not run, and its last build would stay the one that failed.
    // If all its batches are kept, that is the next one.
    const [, end = startOf(span[1], size, 1)] = without([span], kept).at(-1) ?? [];
    const spans = chosen.length > 0 ? chosen : joined([[startOf(end, size, -1), end]]);
    if (batching.merges && found.shrunk.length > 0)
      this.warnings.push({
        code: 'batches-merged',
        id,
        name,
        batches: batchesOf(batching, found.shrunk, span),
      });
    // dbt skips all batches if the first fails, so those that have failed before come last. Merges must go in order.
    const failed = batching.merges ? [] : within(spans, this.graph.traces.get(node.key)?.batches?.owed ?? []);
    return {
      ...withReasons(
        decision,
        ...(isExact ? [] : [plain({ is: found.isFirst ? 'first-hashes' : 'other-cause' })]),
        ...this.keptReasons(node, found, isExact ? [] : ofPlainDbt),
      ),
      batches: batchesOf(batching, spans, span),
      grounds: { ...decision.grounds, spans: [...without(spans, failed), ...failed] },
    };
  }

  /** What a failed build, or a write from outside, has done to the table is in the survey too. */
  private hasOnlyCausesOfBatches(at: Case): boolean {
    const entry = this.facts.entries.get(at.node.key);
    const stamp = entry && {
      ...at.trace.stamp,
      ...stampOf(entry, this.facts),
      applied: at.trace.stamp?.applied,
    };
    return causesOf({ ...at, trace: { ...at.trace, status: 'success', stamp } }).every(
      ({ isOfBatches }) => isOfBatches,
    );
  }

  /** A batch that has long been kept is named again only if it is among those `wanted`. */
  private keptReasons({ id, name, batching }: BatchedNode, found: Findings, wanted: Span[]): Reason[] {
    return found.kept.flatMap(({ key, why, spans, isNews }): Reason[] => {
      const batches = batchesOf(batching, isNews ? spans : within(spans, wanted), found.ledger.span);
      if (batches.spans.length === 0) return [];
      const input = this.graph.label(key);
      // A source that expires its rows does so all the time.
      if (why === 'emptied' || found.beginToExpire.includes(key))
        this.warnings.push({ code: 'batches-kept', id, name, input: input.name, why, batches });
      return [{ code: 'batches', detail: why, input, batches }];
    });
  }
}
