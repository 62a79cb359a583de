import { expect, test } from '@jest/globals';
import type { RowDiff } from '../../src/model/row-diff.js';
import {
  COMMENT_BYTES,
  renderChange,
  SHARE_OF_OUTCOME,
  withOutcome,
} from '../../src/report/change/markdown.js';
import { sampleChange } from '../support/sample-change.js';

function commentOn(changed: number, downstream: number, columnName: (at: number) => string) {
  const change = sampleChange(changed, downstream);
  const columns = Array.from({ length: 300 }, (_, at) => ({ name: columnName(at), changed: 5, share: 0.5 }));
  const rowDiffs = change.plan.decisions.map(({ id, name }, at): RowDiff => ({
    ...{ id, name, columns, key: ['id'], query: `select ${columns.map((each) => each.name)}` },
    ...{ rowsBefore: 10, rowsAfter: 10, added: 0, removed: 0, changed: 5 },
    sameInputs: at % 2 === 0,
    drift: at % 2 ? 'data' : undefined,
  }));
  const draft = renderChange(change, COMMENT_BYTES * (1 - SHARE_OF_OUTCOME));
  return withOutcome(draft, { ...change.plan, rowDiffs }, 'abc');
}

test("the diffs of thousands of wide models keep a comment within GitHub's limit", () => {
  const comment = commentOn(500, 2500, (at) => `a_rather_long_name_of_a_column_${at}`);
  expect(comment).toContain('Rows change in 3000 models');
  expect(comment.length).toBeLessThan(65_536);
});

test("a column's name stays text", () => {
  const [, table] = /\| Model \|([^]*?)\n\n/.exec(commentOn(1, 0, () => '</td>|@everyone'))!;
  expect(table.split('\n').at(-1)).toMatch(/&#60;\/td&#62;\\\|@\u2060everyone/);
});
