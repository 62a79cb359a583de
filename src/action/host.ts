import * as core from '@actions/core';
import { cancellation } from '../common/cancellation.js';
import { isStartedByHand } from '../common/ci.js';
import { messageOf, StatewiseError } from '../common/errors.js';
import { addSecret } from '../common/secrets.js';
import { type InputName, INPUTS, type RawInputs } from '../job/option-specs.js';
import { booleanInput } from '../job/options.js';
import type { Host } from '../model/host.js';
import { safeForLog } from '../report/log-line.js';
import { type Layout, LOG_LAYOUT } from '../report/terminal/page.js';

export function input(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

export function rawInputs(): RawInputs {
  const given = Object.fromEntries((Object.keys(INPUTS) as InputName[]).map((name) => [name, input(name)]));
  return { ...given, state: given.state ?? 'git' };
}

export function logLayout(): Layout {
  const verbose = booleanInput('verbose', input('verbose')) ?? false;
  return { ...LOG_LAYOUT, verbose, verboseSetting: '"verbose: true"' };
}

async function idToken(audience: string): Promise<string> {
  try {
    return await core.getIDToken(audience);
  } catch (error) {
    throw new StatewiseError(
      'warehouse-unreachable',
      `GitHub gave no identity token for ${audience}: ${messageOf(error).replace(/\s+/g, ' ')}`,
      'Give the job the permission `id-token: write`, and run it again.',
    );
  }
}

export function actionHost(): Host {
  const {
    GITHUB_SERVER_URL: serverUrl = 'https://github.com',
    GITHUB_REPOSITORY,
    GITHUB_RUN_ID,
    GITHUB_WORKFLOW,
    GITHUB_JOB,
    GITHUB_RUN_NUMBER,
  } = process.env;
  const token = input('github-token');
  addSecret(token);
  const print = (text: string): void => core.info(safeForLog(text));
  return {
    log: { info: print, dbt: print },
    signal: cancellation(),
    isCi: true,
    isByHand: isStartedByHand(),
    owner: `job "${GITHUB_JOB ?? 'unnamed'}" of ${GITHUB_WORKFLOW ?? 'a workflow'} #${GITHUB_RUN_NUMBER ?? '?'}`,
    url: GITHUB_RUN_ID && `${serverUrl}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`,
    workflow: GITHUB_RUN_NUMBER
      ? { job: `${GITHUB_WORKFLOW} ${GITHUB_JOB}`, runNumber: Number(GITHUB_RUN_NUMBER) }
      : undefined,
    github: token ? { token, serverUrl } : undefined,
    idToken: process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? idToken : undefined,
  };
}
