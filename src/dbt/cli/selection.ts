import { join, resolve } from 'node:path';
import { readText, writeWhole } from '../../common/files.js';
import { asRecord } from '../../common/records.js';
import type { Project } from '../../model/project.js';
import { resultsDocument, rowOf } from '../artifacts/own-results.js';
import { dbtVariable, flagValue, type Setup } from '../config/setup.js';
import { readDbtYaml } from '../config/yaml.js';

/** The job's scope, in dbt's own syntax. */
export interface Selection {
  select: string[];
  exclude: string[];
  selector?: string;
}

export const NO_SELECTION: Selection = { select: ['tag:statewise_selects_nothing'], exclude: [] };
export const SELECTS_NOTHING = selectionArgs(NO_SELECTION);

export function selectionArgs({ select, exclude, selector }: Selection): string[] {
  return [
    ...select.flatMap((each) => ['--select', each]),
    ...exclude.flatMap((each) => ['--exclude', each]),
    ...(selector ? ['--selector', selector] : []),
  ];
}

/** dbt applies a default selector only when it is given no selection at all. */
export function usesSelector(setup: Setup, selection: Selection): boolean {
  if (selectionArgs(selection).length > 0) return selection.selector !== undefined;
  const file = join(setup.projectDir, 'selectors.yml');
  const { selectors } = asRecord(readDbtYaml(file, 'no-project', setup));
  return Array.isArray(selectors) && selectors.some((selector) => asRecord(selector).default);
}

/** The text of selectors.yml, or the empty string for a selection that does not use it. */
export function selectorsInUse(setup: Setup, selection: Selection): string {
  return (usesSelector(setup, selection) && readText(join(setup.projectDir, 'selectors.yml'))) || '';
}

export function selectsEverything(setup: Setup, selection: Selection): boolean {
  return selectionArgs(selection).length === 0 && !usesSelector(setup, selection);
}

export function deferralFlags({ extraArgs }: Setup): string[] {
  return extraArgs.filter((arg) => /^--(no-)?(defer|favor-state)$/.test(arg));
}

/** The folder of the manifest that the user's own `--state` or `--defer-state` names. */
function deferState(setup: Setup): string | undefined {
  const dir =
    flagValue(setup.extraArgs, '--defer-state') ??
    dbtVariable(setup.env, 'DEFER_STATE') ??
    flagValue(setup.extraArgs, '--state') ??
    dbtVariable(setup.env, 'STATE') ??
    dbtVariable(setup.env, 'ARTIFACT_STATE_PATH');
  return dir && resolve(setup.projectDir, dir);
}

/**
 * Arguments that select exactly these nodes. A list of names would also match folders, and outgrow the
 * limit on arguments; instead, `dir` gets the results of a pretended run in which they were skipped.
 */
export function exactSelection(setup: Setup, ids: string[], dir: string, dbtVersion: string): string[] {
  // The results' format depends on the version, which a plan that never read the project does not know.
  if (ids.length === 0 && !dbtVersion) return SELECTS_NOTHING;
  const skipped = ids.map((id) => rowOf(id, 'skipped'));
  writeWhole(join(dir, 'run_results.json'), JSON.stringify(resultsDocument(skipped, dbtVersion)));
  const deferTo = deferState(setup);
  return [
    '--select',
    'result:skipped',
    '--state',
    dir,
    '--indirect-selection',
    'empty',
    ...(deferTo ? ['--defer-state', deferTo] : []),
  ];
}

/** `dbt build` runs a unit test only together with its model, even if that model is ephemeral. */
export function withModelsOfUnitTests({ nodes }: Project, ids: string[]): string[] {
  const selected = new Set(ids);
  return [
    ...new Set([...ids, ...nodes.flatMap((node) => (selected.has(node.id) && node.ephemeralModel) || [])]),
  ];
}
