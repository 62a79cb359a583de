/** Every run leaves a `run_results.json` of its own that lists its whole selection, or else none. */

import { rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readText, writeWhole } from '../common/files.js';
import { mergeResults, type ResultsDocument, resultsDocument } from '../dbt/artifacts/own-results.js';
import { dbtVariable, flagValue, type Setup } from '../dbt/config/setup.js';
import type { Plan } from '../model/plan.js';
import type { Project } from '../model/project.js';
import { notRunOf } from './reused-nodes.js';

/** Undefined where there is none, or dbt was killed while it wrote one. */
export function readResultsDocument(path: string): ResultsDocument | undefined {
  try {
    return JSON.parse(readText(path) ?? '') as ResultsDocument;
  } catch {
    return undefined;
  }
}

export function resultsPathOf({ targetPath }: Pick<Setup, 'targetPath'>): string {
  return join(targetPath, 'run_results.json');
}

/** `documents` are those of the run's dbt commands. */
export function writeResults(
  setup: Pick<Setup, 'targetPath'>,
  plan: Plan,
  { dbtVersion }: Project,
  documents: ResultsDocument[] = [],
): void {
  const notRun = notRunOf(plan.decisions);
  const document = mergeResults(documents, notRun) ?? resultsDocument(notRun, dbtVersion);
  writeWhole(resultsPathOf(setup), JSON.stringify(document));
}

/** For a run that has failed. Results that the job takes as its `--state` stay, for its next try. */
export function removeOldResults(setup: Setup): void {
  const state = flagValue(setup.extraArgs, '--state') ?? dbtVariable(setup.env, 'STATE');
  if (state && resolve(setup.projectDir, state) === setup.targetPath) return;
  const writtenAt = statSync(resultsPathOf(setup), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  if (writtenAt < performance.timeOrigin) rmSync(resultsPathOf(setup), { force: true });
}
