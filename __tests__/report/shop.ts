import type { Plan } from '../../src/model/plan.js';
import type { ProjectNode } from '../../src/model/project.js';
import type { Outcome } from '../../src/model/trace.js';
import { blockedBy } from '../../src/planner/schedule/waves.js';
import { type Layout, LOG_LAYOUT } from '../../src/report/terminal/page.js';
import { renderOutcome, renderPlan } from '../../src/report/terminal/plan.js';
import { dataTest, Example, incremental, table, view } from '../planner/example.js';

const SUBJECTS = ['orders', 'customers', 'payments', 'products', 'events'];

/** Each source feeds up to 50 models: a view, an incremental model, and tables below that. Each has a test. */
export function shopNodes(models: number): ProjectNode[] {
  return Array.from({ length: models }, (_, index) => {
    const [source, place] = [Math.floor(index / 50), index % 50];
    const subject = SUBJECTS[source % 5] + (source < 5 ? '' : `_region_${Math.floor(source / 5)}`);
    const name = (at: number) => [`stg_${subject}`, `int_${subject}`][at] ?? `mart_${subject}_${at - 1}`;
    const model =
      place === 0
        ? view(name(0), [`raw.${subject}`])
        : (place === 1 ? incremental : table)(name(place), [name(Math.floor(place / 2))]);
    return [model, dataTest(`unique_${model.name}_id`, model.name)];
  }).flat();
}

export const builtShop = (models: number) => new Example(shopNodes(models));

export function planText(example: Example, layout: Partial<Layout> = {}) {
  const { decisions, warnings, beneath } = example.plan();
  return renderPlan({ environment: 'prod', decisions, warnings }, { ...LOG_LAYOUT, ...layout }, beneath);
}

/** Builds the plan as dbt would if the `failing` nodes failed, and gives the text that follows dbt's own. */
export function buildText(example: Example, failing: string[] = []) {
  const { decisions, warnings } = example.plan();
  const skipped = blockedBy(example.graph().project, new Set(failing));
  const ends: Record<string, Outcome['status']> = Object.fromEntries([
    ...[...skipped].map((id) => [id, 'skipped']),
    ...failing.map((id) => [id, 'failed']),
  ]);
  example.build(ends);
  const status = (id: string) => (ends[id] === 'failed' ? 'error' : (ends[id] ?? 'success'));
  const plan: Plan = {
    environment: 'prod',
    decisions: decisions.map((each) =>
      each.action === 'build' ? { ...each, status: status(each.id) } : each,
    ),
    warnings,
  };
  return renderOutcome(plan, warnings, LOG_LAYOUT);
}
