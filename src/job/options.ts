import { parseDuration } from '../common/duration.js';
import { StatewiseError } from '../common/errors.js';
import { parseBoolean } from '../common/text.js';
import { checkBuildArgs } from '../dbt/cli/flags.js';
import type { Selection } from '../dbt/cli/selection.js';
import { type DbtOptions, dbtVariable } from '../dbt/config/setup.js';
import type { Price } from '../model/history/savings.js';
import type { RunOptions } from '../run/context.js';
import type { InputName, RawInputs } from './option-specs.js';

export interface Options extends DbtOptions, RunOptions {
  selection: Selection;
  state?: string;
  environment?: string;
  baseRef?: string;
  manifest?: string;
  baseManifest?: string;
  deferTo?: string;
  productionState?: string;
  diff: 'auto' | 'exact' | 'off';
  /** The terminal shows some of the rows that differ from production's. */
  showsRows?: boolean;
  contracts: 'warn' | 'error';
  freshness: 'warn' | 'error' | 'off';
  allowOlderCommit: boolean;
  dryRun: boolean;
  memo: boolean;
  verbose: boolean;
  /** The code comes from a fork or Dependabot, and no credentials do. */
  untrusted?: boolean;
  throughDbt: boolean;
  externalTables: 'check' | 'sync' | 'off';
  price?: Price;
  readTimeoutMs: number;
  claimTtlMs?: number;
}

function invalid(name: string, value: string, expected: string): StatewiseError {
  return new StatewiseError(
    'bad-input',
    `"${value}" is not a valid value for ${name}.`,
    `Give it ${expected}.`,
  );
}

export function booleanInput(
  name: string,
  value: string | undefined,
  expected = 'true or false',
): boolean | undefined {
  if (value === undefined) return undefined;
  const parsed = parseBoolean(value);
  if (parsed === undefined) throw invalid(name, value, expected);
  return parsed;
}

/** A timer cannot be set for longer. */
const LONGEST_MS = 2 ** 31 - 1 - 3_600_000;

function durationInput(raw: RawInputs, name: InputName, leastMs: number): number | undefined {
  const value = raw[name];
  if (value === undefined) return undefined;
  const parsed = parseDuration(value);
  if (parsed === undefined || parsed < leastMs)
    throw invalid(name, value, 'a duration with a unit, such as 90s or 30m');
  return Math.min(parsed, LONGEST_MS);
}

function auditInput(value: string, defers: boolean): number | 'auto' {
  // A pull request's tables do not live long enough to go stale unseen.
  if (value.trim().toLowerCase() === 'auto') return defers ? 0 : 'auto';
  // A bare 0.5 could mean half, or half a per cent.
  const percent = /^(\d+(?:[.,]\d+)?)\s*%$|^0$/.exec(value.trim());
  const share = Number(percent?.[1]?.replace(',', '.') ?? 0) / 100;
  if (!percent || share > 1)
    throw invalid('audit', value, 'auto, or a percentage from 0% to 100%, such as 5%');
  return share;
}

/** A comma before three digits could also group thousands, so it is refused. */
const PRICE =
  /^([\p{Sc}\p{L}]{0,4})\s*(\d+(?:\.\d+|,\d\d?)?)\s*([\p{Sc}\p{L}]{0,7}?)\s*(?:\/|\bper\b)\s*(h|hr|hour|tib)$/iu;

function priceInput(value: string | undefined): Price | undefined {
  if (value === undefined) return undefined;
  const [, before, amount, after, unit = ''] = PRICE.exec(value.trim()) ?? [];
  if (!amount || (before && after))
    throw invalid(
      'price',
      value,
      'an amount for an hour or a TiB, such as 3/h or 6.25/TiB. In a shell, a price with $ needs single quotes',
    );
  return {
    amount: Number(amount.replace(',', '.')),
    currency: before || after || '',
    per: /^h/i.test(unit) ? 'hour' : 'TiB',
  };
}

/** The first choice is the default. */
function choiceInput<const T extends string>(raw: RawInputs, name: InputName, choices: [T, ...T[]]): T {
  const value = raw[name]?.trim().toLowerCase() ?? choices[0];
  // YAML 1.1 reads a bare `off` as false.
  const choice = choices.find((each) => each === (value === 'false' ? 'off' : value));
  if (choice) return choice;
  throw invalid(name, raw[name] ?? '', `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
}

export function parseOptions(raw: RawInputs, extraArgs: string[] = []): Options {
  checkBuildArgs(extraArgs);
  const lines = (value: string | undefined): string[] =>
    value
      ?.split('\n')
      .map((line) => line.trim())
      .filter(Boolean) ?? [];
  const refresh = raw['full-refresh'] ?? dbtVariable(process.env, 'FULL_REFRESH');
  const compares = raw['base-ref'] !== undefined || raw['base-manifest'] !== undefined;
  const deferTo = raw['defer-to'];
  return {
    dbt: raw.dbt,
    projectDir: raw['project-dir'],
    profilesDir: raw['profiles-dir'],
    target: raw.target,
    vars: raw.vars,
    extraArgs: [...extraArgs],
    selection: { select: lines(raw.select), exclude: lines(raw.exclude), selector: raw.selector },
    fullRefresh:
      refresh?.toLowerCase() === 'changed'
        ? 'changed'
        : (booleanInput('full-refresh', refresh, 'true, false or changed') ?? false),
    reuse: booleanInput('reuse', raw.reuse) ?? true,
    shadow: booleanInput('shadow', raw.shadow) ?? false,
    audit: auditInput(raw.audit ?? 'auto', deferTo !== undefined),
    tests: choiceInput(raw, 'tests', ['changed', 'all']),
    prune: choiceInput(raw, 'prune', ['columns', 'off']),
    cutoff: choiceInput(raw, 'cutoff', ['auto', 'always', 'off']),
    state: raw.state,
    environment: raw.environment,
    baseRef: raw['base-ref'],
    manifest: raw.manifest,
    baseManifest: raw['base-manifest'],
    deferTo,
    productionState: raw['production-state'],
    diff: choiceInput(raw, 'diff', ['auto', 'exact', 'off']),
    contracts: choiceInput(raw, 'contracts', ['warn', 'error']),
    freshness: choiceInput(raw, 'freshness', ['warn', 'error', 'off']),
    allowOlderCommit: booleanInput('allow-older-commit', raw['allow-older-commit']) ?? false,
    dryRun: (compares && !deferTo) || (booleanInput('dry-run', raw['dry-run']) ?? false),
    memo: booleanInput('memo', raw.memo) ?? true,
    verbose: booleanInput('verbose', raw.verbose) ?? false,
    throughDbt: choiceInput(raw, 'reader', ['auto', 'dbt']) === 'dbt',
    externalTables: choiceInput(raw, 'external-tables', ['check', 'sync', 'off']),
    price: priceInput(raw.price),
    readTimeoutMs: durationInput(raw, 'read-timeout', 1) ?? 60_000,
    waitTimeoutMs: durationInput(raw, 'wait-timeout', 0) ?? 3_600_000,
    claimTtlMs: durationInput(raw, 'claim-ttl', 1000),
  };
}

/** Whether the command reports on a change, and does not build it. */
export function onlyCompares({ baseRef, baseManifest, deferTo }: Options): boolean {
  return (baseRef ?? baseManifest) !== undefined && deferTo === undefined;
}
