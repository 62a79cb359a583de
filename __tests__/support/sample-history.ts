import { type FinishedRun, recordOf } from '../../src/job/run-record.js';
import { type History, NO_HISTORY, withRun } from '../../src/model/history/history.js';
import type { Plan } from '../../src/model/plan.js';
import { type Example, HOUR } from '../planner/example.js';
import { builtShop } from '../report/shop.js';

/** The example's next run, in which each node takes `seconds` and Statewise takes one second. */
export function finishedRun(example: Example, seconds = 4, failing: string[] = []): FinishedRun {
  const { decisions, warnings, beneath } = example.plan();
  const status = (id: string) => (failing.includes(id) ? 'error' : 'success');
  const plan: Plan = {
    environment: 'prod',
    warnings,
    decisions: decisions.map((each) => ({
      ...each,
      seconds,
      status: each.action === 'build' ? status(each.id) : undefined,
    })),
  };
  const built = decisions.filter(({ action }) => action === 'build');
  return {
    id: `run at ${example.now}`,
    plan,
    beneath,
    spent: {
      nodes: Object.fromEntries(built.map(({ id }) => [id, { seconds }])),
      wallSeconds: (built.length * seconds) / 2,
    },
    lastBytes: new Map(),
    overheadSeconds: 1,
    ownBytes: 0,
    startSeconds: 5,
    usualStartSeconds: 5,
    threads: 2,
  };
}

/** Four runs a day. Orders are loaded before every other one, and customers now and then. */
export function sampleHistory(models: number, days: number): History {
  const shop = builtShop(models);
  let history = NO_HISTORY;
  for (let run = 0; run < days * 4; run += 1) {
    if (run % 2 === 0) shop.load('raw.orders', `load ${run}`);
    if (run % 7 === 3) shop.load('raw.customers', `load ${run}`);
    history = withRun(history, recordOf(finishedRun(shop), shop.now));
    shop.build().wait(6);
    shop.now -= shop.now % HOUR;
  }
  return history;
}
