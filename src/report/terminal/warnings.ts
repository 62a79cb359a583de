import { groupBy } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { omit } from '../../common/records.js';
import type { Warning } from '../../model/warning.js';
import { wordWarning } from '../words/warnings.js';
import type { Page } from './page.js';

const MOST_OF_A_KIND = 2;
/** These fields say what a warning is about. The others decide what it advises. */
const PARTICULARS = ['id', 'name', 'relation', 'parent', 'inputs', 'reason', 'grants', 'source'];

function subjectOf(warning: Warning): string {
  if ('name' in warning) return warning.name;
  if ('relation' in warning) return warning.relation;
  return 'reason' in warning && 'relation' in warning.reason ? warning.reason.relation : warning.code;
}

/** Warnings are left out only after others with the same advice, so no fix is ever lost. */
export function addWarnings(page: Page, warnings: Warning[]): void {
  const label = { label: 'Warning: ', labelStyle: 'yellow' } as const;
  if (warnings.length > 0) page.blank();
  for (const alike of groupBy(warnings, (warning) => hashOf(omit(warning, PARTICULARS))).values()) {
    const [shown, rest] = page.split(alike, MOST_OF_A_KIND);
    for (const warning of shown) page.paragraph(wordWarning(warning), label);
    page.names(rest.map(subjectOf), { indent: label.label.length, label: 'Likewise: ' });
  }
}
