/**
 * dbt's rows cannot be compared with those of Statewise's own reader. The answer that a template got is therefore known
 * only if that reader got the same one before dbt rendered it and after.
 */

import type { Question } from '../../model/facts.js';
import type { CachedNode, CompileCache } from './compile-cache.js';

/** By `keyOfQuestion`: a hash of the answer. A question that could not be asked is absent. */
export type Answers = Map<string, string>;

export function keyOfQuestion({ sql, isListing }: Question): string {
  return isListing ? `listing ${sql}` : sql;
}

/** The questions of the selected nodes. */
export function questionsIn({ project, nodes }: CompileCache): Question[] {
  return project.scope.flatMap((id) => nodes[id]?.questions ?? []);
}

/** Whether the warehouse still gives each answer from which the node's SQL was rendered. */
export function hasSameAnswers({ questions = [] }: CachedNode, answers: Answers): boolean {
  return questions.every(
    (each) => each.answer !== undefined && each.answer === answers.get(keyOfQuestion(each)),
  );
}

/** Stores in the nodes that dbt has just rendered each answer that was the same before and after. */
export function noteAnswers(rendered: CachedNode[], before: Answers, after: Answers): void {
  for (const node of rendered) {
    node.questions &&= node.questions.map((question) => {
      const key = keyOfQuestion(question);
      return { ...question, answer: before.get(key) === after.get(key) ? after.get(key) : undefined };
    });
  }
}
