import { describe, expect, test } from '@jest/globals';
import { marked } from 'marked';
import { addSecret } from '../../src/common/secrets.js';
import { excerpt } from '../../src/common/text.js';
import { buildToCheck } from '../../src/planner/audit.js';
import { annotationsOf } from '../../src/report/change/annotations.js';
import { impactOf } from '../../src/report/change/impact.js';
import { COMMENT_BYTES, renderChange, SUMMARY_BYTES } from '../../src/report/change/markdown.js';
import { renderChangeText } from '../../src/report/change/text.js';
import { explanationOf, renderExplanation } from '../../src/report/explanation.js';
import { safeForLog } from '../../src/report/log-line.js';
import { escape } from '../../src/report/markdown.js';
import { renderSummary } from '../../src/report/summary.js';
import { LOG_LAYOUT } from '../../src/report/terminal/page.js';
import { renderPlan } from '../../src/report/terminal/plan.js';
import { shorten, shortenMiddle } from '../../src/report/words/phrases.js';
import { edited } from '../planner/example.js';
import { sampleChange } from '../support/sample-change.js';
import { builtShop } from './shop.js';

describe.each([
  [5000, 0],
  [1, 4999],
  [2500, 2500],
])('a change to %i models with %i below', (changed, downstream) => {
  const change = sampleChange(changed, downstream, (index) => `${'größe_'.repeat(30)}${index}`);

  test('the comment fits, and says what it left out', () => {
    const comment = renderChange(change, COMMENT_BYTES);
    expect(comment.length).toBeLessThan(65_000);
    expect(comment).toContain(`${changed} changed, ${downstream} rebuilt downstream`);
    expect(comment).toMatch(/and \d+ more, left out/);
    expect((comment.match(/ --> /g) ?? []).length).toBeLessThanOrEqual(60);
  });

  test('the summaries and annotations fit', () => {
    for (const summary of [renderChange(change, SUMMARY_BYTES), renderSummary(change.plan, true)]) {
      expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
      expect(summary).toMatch(/and \d+ more, left out/);
    }
    const annotations = annotationsOf(change);
    expect(annotations).toHaveLength(Math.min(changed, 10));
    expect(annotations.filter(({ message }) => message.length > 4096)).toEqual([]);
  });
});

test('the most costly annotation comes first', () => {
  const change = sampleChange(3, 0);
  change.plan.decisions[1].seconds = 600;
  expect(annotationsOf(change).map(({ file, title }) => `${file} ${title}`)).toEqual([
    'macros/1.sql Rebuilds 1 node, about 10 min 0 s',
    'macros/2.sql Rebuilds 1 node, about 3.0 s',
    'macros/0.sql Rebuilds 1 node, about 1.0 s',
  ]);
});

test('an edit is not blamed for a reader that is built for another reason', () => {
  const change = sampleChange(2, 4);
  change.plan.decisions[2].reasons = [{ code: 'code-changed', detail: 'sql' }];
  change.causes.set('model.shop.3', [{ kind: 'code' }]);
  expect(impactOf(change).reach(['model.shop.0']).count).toBe(1);
});

test('explain names the model that each deeper reason is about', () => {
  const { plan } = sampleChange(1, 1);
  expect(renderExplanation(explanationOf(plan.decisions[1], plan, new Map()), LOG_LAYOUT)).toContain(
    "because code-changed: model_0's compiled SQL changed",
  );
});

const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '</details></code><h1>big</h1>',
  '**bold** _slanted_ ~~gone~~ [link](https://example.com) ![i](x) www.example.com',
  'a | b \\| c `code` ``` $x$ &amp; :smile:',
  '@someone #12 mail@example.com',
  'x\n# heading\n::error::boom\r::set-output name=a::b ##[error]boom',
  '"]) --> click n0 call x()',
];
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };
const tagsOf = (markdown: string) =>
  (marked.parse(markdown) as string).replace(/<\/?code>/g, '').match(/<\/?\w+/g);

describe.each(HOSTILE)('%j stays text', (text) => {
  const [plain, change] = [sampleChange(10, 3), sampleChange(10, 3, (index) => `${text}${index}`)];
  change.diffOf = plain.diffOf = () => [`+ ${text.replace(/[\r\n]/g, ' ')}`, '+ ```'];

  test('in Markdown', () => {
    expect(tagsOf(renderChange(change, COMMENT_BYTES))).toEqual(tagsOf(renderChange(plain, COMMENT_BYTES)));
    expect(tagsOf(renderSummary(change.plan, true))).toEqual(tagsOf(renderSummary(plain.plan, true)));
    const outsideCode = (marked.parse(renderChange(change, COMMENT_BYTES)) as string).replace(
      /<code[^]*?<\/code>/g,
      '',
    );
    expect(outsideCode).not.toMatch(/@\w|(?<!&)#\d|:smile:/);
  });

  test('and is all still there', () => {
    const shown = (marked.parseInline(escape(text)) as string)
      .replace(/&#(\d+);|&(\w+);/g, (_, code, name) => (code ? String.fromCharCode(code) : ENTITIES[name]))
      .replaceAll('\u2060', '');
    expect(shown).toBe(text.replace(/[\r\n]/g, ' '));
  });

  test('in the graph', () => {
    const graph = /```mermaid\n([^]*?)```/.exec(renderChange(change, COMMENT_BYTES))![1];
    const unexpected = graph
      .split('\n')
      .filter(
        (line) => /^ {2}n\d+[[(]/.test(line) && !/^ {2}n\d+\(?\["[\w ,./()…#;]*"\]\)?(:::\w+)?$/.test(line),
      );
    expect(unexpected).toEqual([]);
  });

  test('in a log', () => {
    for (const output of [text, renderPlan(change.plan, LOG_LAYOUT), renderChangeText(change, LOG_LAYOUT)]) {
      expect(safeForLog(output)).not.toMatch(/^\s*::|##\[/m);
    }
  });
});

test('a secret is hidden before it is escaped', () => {
  addSecret('s3cr*t_<value>');
  const change = sampleChange(10, 1, (index) => `is s3cr*t_<value> ${index}`);
  change.diffOf = () => ['+ 1'];
  expect(renderChange(change, COMMENT_BYTES) + renderSummary(change.plan, false)).not.toContain('s3cr');
});

test("a comment lists the columns that differ, warns of a removal, and keeps a column's name text", () => {
  const change = sampleChange(1, 2);
  change.plan.columns = [
    { model: 'orders', column: 'a|`b', change: 'added', usedBy: [], breaks: [] },
    {
      model: 'orders',
      column: 'amount',
      change: 'removed',
      usedBy: ['wide', 'revenue'],
      breaks: ['revenue'],
    },
  ];
  const lines = renderChange(change, COMMENT_BYTES).split('\n');
  expect(lines.filter((line) => line.includes('orders.'))).toMatchInlineSnapshot(`
   [
     "> - Removing \`orders.amount\` will break \`revenue\`.",
     "| orders.a\\|\\\`b | added | no model or test |",
     "| \`orders.amount\` | removed | \`wide\`, \`revenue\` |",
   ]
  `);
});

test.each([excerpt, (text: string) => shorten(text, 80), (text: string) => shortenMiddle(text, 120)])(
  'a secret is hidden before a text is cut (%#)',
  (cut) => {
    const secret = `marked-${'x'.repeat(60)}`;
    addSecret(secret);
    expect(cut(`postgres_scan('host=db.example.com password=${secret}', ${'a, '.repeat(50)})`)).not.toContain(
      'marked',
    );
  },
);

test('a summary shows a failed model, however many were built before it', () => {
  const { plan } = sampleChange(1, 40);
  const built = plan.decisions.filter(({ action }) => action === 'build');
  for (const decision of built) decision.status = decision === built.at(-1) ? 'error' : 'success';
  expect(renderSummary(plan, true).split('<details>')[0]).toContain('**error**');
});

test('tests are not listed as due anyway', () => {
  const change = sampleChange(1, 1);
  const [decision] = change.plan.decisions;
  change.plan.dueAnyway = [{ ...decision, name: 'recent_orders', type: 'test' }];
  expect(renderChange(change, COMMENT_BYTES) + renderChangeText(change, LOG_LAYOUT)).not.toContain(
    'Due anyway',
  );
});

test('a node that is built only to check its reuse stands under that one cause', () => {
  const decisions = builtShop(3)
    .plan()
    .decisions.map((each) => buildToCheck(each, 'shadow'));
  const text = renderPlan({ environment: 'prod', decisions, warnings: [] }, LOG_LAYOUT);
  expect(text).toContain('Shadow mode builds everything');
  expect(text).not.toContain('Nothing changed');
});

test('an explanation names the node whose reason each step is, and shows hashes only if asked', () => {
  const { decisions } = builtShop(3).change('int_orders', edited).plan();
  const plan = { environment: 'prod', decisions, warnings: [] };
  const explanation = explanationOf(
    decisions.find(({ name }) => name === 'mart_orders_1')!,
    plan,
    new Map(),
  );
  expect(renderExplanation(explanation, LOG_LAYOUT)).toContain(
    "because code-changed: int_orders's compiled SQL changed\n",
  );
  expect(renderExplanation(explanation, { ...LOG_LAYOUT, verbose: true })).toContain('SQL changed (was ');
});
