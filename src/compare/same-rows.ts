/** Answers for `planner/schedule/followers.ts` whether a table of a deferred job holds the rows that production's does. */

import { groupBy } from '../common/graph.js';
import { hashOf } from '../common/hash.js';
import { step } from '../common/log.js';
import type { Job } from '../job/job.js';
import type { Relation } from '../model/facts.js';
import type { ProjectNode } from '../model/project.js';
import type { BuildGraph } from '../planner/build-graph.js';
import { type Question, withFollowers } from '../planner/schedule/followers.js';
import type { RunContext } from '../run/context.js';
import { comparisonsDocument } from '../state/comparisons.js';
import { MOST_BYTES_TO_COMPARE } from '../warehouse/warehouse.js';

/** Changes whenever the job builds the node again, or anything of its own that the node shows. */
export function versionOf(graph: BuildGraph, node: ProjectNode): string {
  return hashOf(
    graph.nodesAt(graph.shownBy([node.key])).map(({ key }) => graph.traces.get(key)?.version),
    node.inProduction?.relation?.key,
  );
}

export function sparingOf(job: Job): RunContext['sparing'] {
  /** By the hash of a question. */
  const answers = new Map<string, boolean>();
  return async (graph, checked, { cutoff, plansAgain, waitsForRows, staysOpen, willBeBuilt }) => {
    if (cutoff === 'off' || !waitsForRows) return checked;
    const comparesAll = cutoff === 'always';
    const mayWait = plansAgain === true && (staysOpen || comparesAll || !graph.project.hooksRunOnce);
    const hashOfQuestion = ({ parent, use }: Question): string => hashOf(versionOf(graph, parent), use);
    const open = new Map<string, Question>();
    const decide = (): typeof checked =>
      withFollowers(graph, checked, { mayWait, comparesAll }, (question) => {
        const hash = hashOfQuestion(question);
        if (!answers.has(hash)) open.set(hash, question);
        return answers.get(hash) ?? true;
      });
    for (let decided = decide(); ; decided = decide()) {
      if (open.size === 0) return decided;
      const document = comparisonsDocument((await job.state()).store, job.environment);
      const { same } = await document.load();
      const asked = [...open].flatMap(([hash, question]) =>
        same[question.parent.id]?.includes(hash) ? [] : question,
      );
      const differing = new Set(await differingOf(job, asked));
      for (const [hash, question] of open) answers.set(hash, !differing.has(question));
      const found = groupBy(open.values(), (question) => (differing.has(question) ? [] : question.parent.id));
      if (willBeBuilt && asked.length > differing.size) {
        const hashes = [...found].map(([id, questions]) => [id, questions.map(hashOfQuestion)] as const);
        await document.update((known) => ({
          ...known,
          same: { ...known.same, ...Object.fromEntries(hashes) },
        }));
      }
      open.clear();
    }
  };
}

/** A table that cannot be hashed, or not within the budget, counts as differing. */
async function differingOf(job: Job, questions: Question[]): Promise<Question[]> {
  if (questions.length === 0) return [];
  const warehouse = job.warehouse();
  const groups = [...groupBy(questions, ({ parent }) => parent.key).values()].map((group) => {
    const { relation, inProduction } = (group[0] as Question).parent;
    const tables = [relation, inProduction?.relation] as Relation[];
    return {
      group,
      requests: tables.map((table) => ({ relation: table, uses: group.map(({ use }) => use) })),
    };
  });
  const requests = groups.flatMap((each) => each.requests);
  const hashed = await step(
    job.host.log,
    `Comparing rows with ${job.options.deferTo}, to spare the models below`,
    async () => {
      const bytes = [...((await warehouse.bytesToHash?.(requests))?.values() ?? [])];
      return bytes.reduce((sum, each) => sum + each, 0) > MOST_BYTES_TO_COMPARE
        ? undefined
        : warehouse.contents?.(requests);
    },
  ).catch(() => undefined);
  return groups.flatMap(({ group, requests: sides }) => {
    const [own, theirs] = sides.map(({ relation }) => hashed?.get(relation.key)?.hashes);
    return group.filter((_, at) => own?.[at] === undefined || own[at] !== theirs?.[at]);
  });
}
