import { DAY_MS, formatSeconds } from '../../common/duration.js';
import { dayOf } from '../../model/history/history.js';
import type { Savings } from '../../model/history/savings.js';
import { code, details, escape, table } from '../markdown.js';
import { manualNote } from '../summary.js';
import { count, headlineOf, MOST_ROWS, NO_RUNS, sentencesOf, workTables } from './words.js';

/** More days than this leave no room for their labels. */
const MOST_BARS = 14;
/** Fewer bars would be very wide, and a lower axis would be marked in halves. */
const [FEWEST_BARS, LOWEST_AXIS] = [7, 10];
const TABLE_BYTES = 100_000;

function signedSeconds(seconds: number): string {
  return (seconds < 0 ? '-' : '') + formatSeconds(Math.abs(seconds));
}

/**
 * Mermaid cannot stack bars, so that of the built ones is drawn over that of all. It also starts every bar
 * a little below zero, so a last row of zeros covers that part, which would pass for a build.
 */
function chartOf({ days }: Savings): string[] {
  const last = Date.parse(days.at(-1)?.day ?? '');
  if (Number.isNaN(last)) return [];
  const span = (last - Date.parse(days[0]?.day ?? '')) / DAY_MS + 1;
  const length = Math.max(FEWEST_BARS, Math.min(MOST_BARS, span));
  const shown = Array.from({ length }, (_, at) => {
    const day = dayOf(last - (length - 1 - at) * DAY_MS);
    return { built: 0, reused: 0, ...days.find((each) => each.day === day), day };
  });
  const all = shown.map(({ built, reused }) => built + reused);
  const config = {
    xyChart: { width: 900, height: 280, xAxis: { labelFontSize: 12 } },
    themeVariables: { xyChart: { plotColorPalette: '#d0d7de, #0969da, #57606a' } },
  };
  return [
    '```mermaid',
    `%%{init: ${JSON.stringify(config)}}%%`,
    'xychart-beta',
    `  x-axis [${shown.map(({ day }) => `"${day.slice(5)}"`).join(', ')}]`,
    `  y-axis "Models" 0 --> ${Math.max(LOWEST_AXIS, ...all)}`,
    `  bar [${all.join(', ')}]`,
    `  bar [${shown.map(({ built }) => built).join(', ')}]`,
    `  bar [${shown.map(() => 0).join(', ')}]`,
    '```',
    '',
    '<sub>Blue was built, grey was reused. Days are in UTC.</sub>',
    '',
  ];
}

export function renderSavingsSummary(savings: Savings): string {
  const environment = `Environment ${code(savings.environment)}.`;
  if (savings.totals.runs === 0)
    return ['## Statewise: no runs yet', '', `${environment} ${escape(NO_RUNS)}`].join('\n');
  const [saving = '', ...others] = sentencesOf(savings).map(escape);
  const days = table(
    ['Day', 'Runs', 'Built', 'Reused', 'Estimated time saved'],
    savings.days.toReversed(),
    TABLE_BYTES,
    (each) => [each.day, ...[each.runs, each.built, each.reused].map(count), signedSeconds(each.netSeconds)],
  );
  return [
    `## Statewise: ${headlineOf(savings)}`,
    '',
    `${environment} **${saving}**`,
    '',
    ...others.map((sentence) => `- ${sentence}`),
    '',
    ...chartOf(savings),
    ...workTables(savings).flatMap(([title, noun, work]) => {
      const rows = table(
        [noun, 'Builds', 'Build time', 'To build less often'],
        work.slice(0, MOST_ROWS),
        TABLE_BYTES,
        (each) => [
          noun === 'Model' ? code(each.name) : escape(each.name),
          each.builds > 0 ? count(each.builds) : 'Only tests',
          formatSeconds(each.seconds),
          escape(each.setting ?? ''),
        ],
      );
      return work.length > 0 ? [`### ${title}`, '', ...rows] : [];
    }),
    ...details(`Each day (${savings.days.length})`, days),
    `<sub>${manualNote('How the saving is estimated', 'savings', 'how-the-saving-is-estimated')}</sub>`,
  ].join('\n');
}
