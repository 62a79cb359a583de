import { describe, expect, test } from '@jest/globals';
import { marked } from 'marked';
import { NO_HISTORY } from '../../src/model/history/history.js';
import { savingsOf } from '../../src/model/history/savings.js';
import { renderRunGraph } from '../../src/report/run-graph.js';
import { renderSavingsSummary } from '../../src/report/savings/markdown.js';
import { renderSavings } from '../../src/report/savings/text.js';
import { wordSaving } from '../../src/report/savings/words.js';
import { LOG_LAYOUT } from '../../src/report/terminal/page.js';
import type { Example } from '../planner/example.js';
import { finishedRun, sampleHistory } from '../support/sample-history.js';
import { builtShop } from './shop.js';

process.env.STATEWISE_SOURCE_URL = 'https://example.com/statewise';

describe('the report', () => {
  const savings = savingsOf('prod', sampleHistory(53, 2), { amount: 3, currency: '$', per: 'hour' });

  test('as text', () => expect(renderSavings(savings, LOG_LAYOUT)).toMatchSnapshot());

  test('as Markdown', () => expect(renderSavingsSummary(savings)).toMatchSnapshot());

  test('calls a loss that rounds to no money a loss', () => {
    const history = { ...NO_HISTORY, earlier: { runs: 1, netSeconds: -1 } };
    const lost = savingsOf('prod', history, { amount: 3, currency: '$', per: 'hour' });
    expect(renderSavings(lost, LOG_LAYOUT)).toContain('Estimated money lost: $0.00');
  });

  test('says how to get a first run', () => {
    const none = savingsOf('prod', NO_HISTORY);
    for (const text of [renderSavings(none, LOG_LAYOUT), renderSavingsSummary(none)])
      expect(text).toContain('No run is recorded yet');
  });

  test('keeps names as text', () => {
    const tagsWith = (name: string) => {
      const work = [{ name, builds: 1, seconds: 1, setting: name }];
      const html = marked.parse(renderSavingsSummary({ ...savings, causes: work, models: work })) as string;
      return html.replace(/<\/?code>/g, '').match(/<\/?\w+/g);
    };
    expect(tagsWith('<img src=x> | **a** `b`\n# c')).toEqual(tagsWith('plain'));
  });

  test('gives no money for bytes that were never reported', () => {
    const priced = savingsOf('prod', sampleHistory(3, 1), { amount: 6, currency: '$', per: 'TiB' });
    expect(renderSavings(priced, LOG_LAYOUT)).toContain('dbt reported no bytes');
  });

  test('calls a loss a loss', () => {
    expect(wordSaving({ avoidedSeconds: 1, overheadSeconds: 3.5, netSeconds: -2.5 })).toBe(
      'Estimated time lost: 2.5 s (3.5 s for Statewise itself, less 1.0 s avoided).',
    );
  });
});

describe("the graph in a run's summary", () => {
  const graphOf = (shop: Example, failing: string[] = []) => {
    const { plan, beneath } = finishedRun(shop, 1, failing);
    return renderRunGraph(plan, { graph: shop.graph(), beneath }, true).join('\n');
  };

  test('leads from the source through a reused view to what was built', () => {
    expect(graphOf(builtShop(54).load('raw.customers'), ['mart_customers_2'])).toMatchSnapshot();
  });

  test('groups a large run', () => {
    const graph = graphOf(builtShop(500).load('raw.orders').load('raw.events'));
    expect(graph).toContain('mart#95;… (96)');
    expect(graph.split('\n').length).toBeLessThan(20);
  });

  test('does not call built what never ran', () => {
    const shop = builtShop(3).load('raw.orders');
    const plan = { environment: 'prod', ...shop.plan() };
    expect(renderRunGraph(plan, { graph: shop.graph() }, true).join()).toContain(':::grey');
  });

  test('is left out of an idle run', () => expect(graphOf(builtShop(3))).toBe(''));
});
