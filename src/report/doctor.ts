import { formatSeconds } from '../common/duration.js';
import { forPublic } from '../common/public-text.js';
import type { ReaderDoubt } from '../model/doubt.js';
import { Assumption } from '../model/facts.js';
import type { Finding, Limit, Subject } from '../model/finding.js';
import type { Warning } from '../model/warning.js';
import { publicWarning } from './json.js';
import { type Layout, Page } from './terminal/page.js';
import { addWarnings } from './terminal/warnings.js';
import { wordWhyPlain } from './words/batches.js';
import { wordDoubt } from './words/doubts.js';
import { wordFinding } from './words/findings.js';

export interface Check {
  name: string;
  status: 'ok' | 'failed' | 'not checked';
  message: string;
  fix?: string;
}

/** `findings` and `limits` have the most costly first, and are absent when the checks did not get that far. */
export interface Diagnosis {
  checks: Check[];
  findings?: Finding[];
  limits?: Limit[];
  notes?: string[];
  account?: { versions: string; assumptions: Assumption[] };
  /** About external tables. */
  warnings: Warning[];
}

const COLUMN = 12;
const MOST_FINDINGS = 15;
const STYLES = { ok: 'green', failed: 'red', 'not checked': 'dim' } as const;

function addCheck(page: Page, { name, status, message, fix }: Check): void {
  const [first = '', ...others] = message.split('\n');
  page.paragraph(first, { label: status.padEnd(COLUMN) + name.padEnd(COLUMN), labelStyle: STYLES[status] });
  for (const line of [...others, ...(fix ? [`Fix: ${fix}`] : [])])
    page.paragraph(line, { indent: 2 * COLUMN });
}

function costOf(finding: Finding): string {
  if (finding.kind === 'trusted') return `affects ${finding.nodes}`;
  return finding.seconds === undefined ? 'not timed' : formatSeconds(finding.seconds);
}

function isNegligible({ kind, seconds }: Finding): boolean {
  return kind === 'scanned' && seconds !== undefined && seconds < 1;
}

function addFindings(page: Page, title: string, findings: Finding[]): void {
  if (findings.length === 0) return;
  page.heading(title);
  const [shown, rest] = page.split(findings, MOST_FINDINGS);
  const indent = COLUMN + 4;
  // Without its spaces, a time is not split over two lines.
  const timed = ({ name, seconds }: Subject): string =>
    seconds === undefined ? name : `${name} (${formatSeconds(seconds).replaceAll(' ', '')})`;
  for (const finding of shown) {
    const { why, fix } = wordFinding(finding);
    const subjects = finding.subjects.map(withDetail);
    const isNamed = finding.cause.is === 'doubt' && subjects.length === 1;
    page.blank();
    page.paragraph(`${why}.`, { indent: 2, label: costOf(finding).padEnd(COLUMN + 2), labelStyle: 'bold' });
    const [detailed, others] = page.split(
      subjects.filter(({ detail }) => detail),
      MOST_FINDINGS,
    );
    for (const subject of detailed) page.paragraph(`${timed(subject)}: ${subject.detail}`, { indent });
    if (!isNamed)
      page.names([...others, ...subjects.filter(({ detail }) => !detail)].map(timed), {
        indent,
        style: 'dim',
      });
    page.paragraph(`${isNegligible(finding) ? 'Fix, once it gets slow' : 'Fix'}: ${fix}`, { indent });
  }
  if (rest.length > 0) page.heading(`and ${rest.length} more`);
}

function addAccount(page: Page, account: Diagnosis['account']): void {
  if (!account) return;
  page.heading(
    'What Statewise assumes of the warehouse. This has no names, so you can paste it into a bug report',
  );
  page.paragraph(account.versions, { indent: 2 });
  for (const { claim, holds } of account.assumptions) {
    const label = holds === undefined ? 'not tried' : holds ? 'holds' : 'FAILS';
    page.paragraph(`${claim}.`, { indent: 2, label: label.padEnd(COLUMN) });
  }
}

export function renderDiagnosis(
  { checks, findings, warnings, notes = [], account }: Diagnosis,
  layout: Layout,
): string {
  const page = new Page(layout);
  for (const check of checks) addCheck(page, check);
  addWarnings(page, warnings);
  for (const note of notes) page.paragraph(note, { label: 'note'.padEnd(COLUMN) });
  if (!findings) return page.toString();
  const costs = findings.filter(
    ({ kind }) => kind !== 'trusted' && kind !== 'built-in-vain' && kind !== 'by-lookback',
  );
  if (costs.length === 0)
    page.heading('A run with no changes builds nothing, scans nothing and does not start dbt.');
  addFindings(page, 'What every run costs, most costly first', costs);
  addFindings(
    page,
    'What was built again and again for nothing',
    findings.filter(({ kind }) => kind === 'built-in-vain'),
  );
  addFindings(
    page,
    'What could build just the batches that changed',
    findings.filter(({ kind }) => kind === 'by-lookback'),
  );
  addFindings(
    page,
    'What is trusted without proof, and how many nodes that affects',
    findings.filter(({ kind }) => kind === 'trusted'),
  );
  addAccount(page, account);
  return page.toString();
}

function publicLimit({ name, doubt, nodes, seconds }: Limit): Omit<Limit, 'doubt'> & ReaderDoubt {
  return { name: forPublic(name), ...wordDoubt(doubt), nodes, seconds };
}

function withDetail({ whyPlain, ...subject }: Subject): Subject {
  return whyPlain ? { ...subject, detail: wordWhyPlain(whyPlain) } : subject;
}

function publicFinding(finding: Finding): object {
  // The name of a file is its address, which may hold a secret.
  const subjects = finding.subjects.map((subject) => ({
    ...withDetail(subject),
    name: forPublic(subject.name),
  }));
  return { ...finding, cause: finding.cause.is, subjects, ...wordFinding({ ...finding, subjects }) };
}

export function publicDiagnosis({ checks, findings, limits, warnings, account }: Diagnosis): object {
  return {
    version: 1,
    checks,
    limits: limits?.map(publicLimit),
    findings: findings?.map(publicFinding),
    assumptions: account?.assumptions,
    warnings: warnings.map(publicWarning),
  };
}
