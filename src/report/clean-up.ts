import type { CleanUp, NotDropped } from '../model/clean-up.js';
import { bullets, escape } from './markdown.js';
import { oneLine } from './text.js';
import { plural } from './words/phrases.js';

const PART_BYTES = 125_000;

function headline({ environment, dryRun, dropped, failed, documents }: CleanUp): string {
  if (failed.length > 0)
    return `Could not clean up ${environment}: ${plural(failed.length, 'relation')} left`;
  if (documents.length === 0) return `Nothing to clean up: the store has no environment ${environment}`;
  return `${dryRun ? 'Would clean up' : 'Cleaned up'} ${environment}: ${plural(dropped.length, 'relation')}`;
}

function withCause({ relation, message }: NotDropped): string {
  return `${relation}: ${message}`;
}

function parts({ dryRun, dropped, kept, failed, schemas, documents }: CleanUp): [string, string[]][] {
  const all: [string, string[]][] = [
    ['Not dropped. The state is kept, so correct the cause and run this again', failed.map(withCause)],
    [dryRun ? 'To drop' : 'Dropped', dropped],
    ['Kept', kept.map(withCause)],
    [dryRun ? 'Schemas to drop if they are then empty' : 'Schemas dropped', schemas],
    [dryRun ? 'To remove from the store' : 'Removed from the store', documents],
  ];
  return all.filter(([, items]) => items.length > 0);
}

export function renderCleanUp(result: CleanUp): string {
  const lists = parts(result).flatMap(([title, items]) => [
    '',
    title,
    ...items.map((item) => `  ${oneLine(item)}`),
  ]);
  return [headline(result), ...lists].join('\n');
}

export function renderCleanUpSummary(result: CleanUp): string {
  const lists = parts(result).flatMap(([title, items]) => [
    `### ${title}`,
    '',
    ...bullets(items, PART_BYTES, escape),
  ]);
  return [`## Statewise: ${escape(headline(result))}`, '', ...lists].join('\n');
}
