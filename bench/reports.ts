import { sampleChange } from '../__tests__/support/sample-change.js';
import { annotationsOf } from '../src/report/change/annotations.js';
import { COMMENT_BYTES, renderChange, SUMMARY_BYTES } from '../src/report/change/markdown.js';
import { publicPlan } from '../src/report/json.js';
import { medianSeconds, printTable } from './measure.js';

export async function benchReports() {
  const rows = [];
  for (const [changed, downstream] of [
    [5000, 0],
    [2500, 2500],
    [1, 4999],
  ]) {
    const change = sampleChange(changed, downstream);
    const render = () =>
      [
        renderChange(change, COMMENT_BYTES),
        renderChange(change, SUMMARY_BYTES),
        annotationsOf(change),
        JSON.stringify(publicPlan(change.plan)),
      ] as const;
    rows.push([
      changed,
      downstream,
      await medianSeconds(render),
      render()[0].length,
      Buffer.byteLength(render()[1]),
    ]);
  }
  printTable(
    'Rendering the comment, summary, graph, annotations and plan',
    ['Changed', 'Downstream', 'Seconds', 'Comment, characters', 'Summary, bytes'],
    rows,
  );
}
