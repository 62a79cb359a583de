import { resolve } from 'node:path';
import { dispatch, type Invocation, SHARED_COMMANDS } from '../commands/index.js';
import { StatewiseError } from '../common/errors.js';
import type { Options } from '../job/options.js';
import { environmentsOfClosed } from './closed-pull-requests.js';
import { ActionFrontend } from './frontend.js';
import { actionHost, input } from './host.js';
import { type ActionInputs, readInputs } from './invocation.js';
import { fail, logWithheld, skip } from './publish.js';
import { newPlanDir, savedPlans } from './saved-plans.js';
import { dbtProcessesOf } from './user-dbt.js';

function readCommand(): Invocation['command'] {
  const given = input('command')?.toLowerCase() ?? 'plan';
  const command = SHARED_COMMANDS.find((each) => each === given);
  if (command) return command;
  throw new StatewiseError(
    'bad-input',
    `"${given}" is not a valid value for command.`,
    'Give it plan, build, record, check, clean-up, report or status.',
  );
}

function plansToRecord({ projectDir }: Options): string[] {
  return savedPlans()
    .filter(({ saved }) => !projectDir || saved.options.projectDir === resolve(projectDir))
    .map(({ dir }) => dir);
}

async function isDbtRunning(dirs: string[]): Promise<boolean> {
  return (await Promise.all(dirs.map(dbtProcessesOf))).flat().length > 0;
}

export async function main(): Promise<void> {
  let inputs: ActionInputs | undefined;
  try {
    const host = actionHost();
    const command = readCommand();
    inputs = await readInputs(command);
    const { options } = inputs;
    const planDir = newPlanDir();
    const invocation = {
      command,
      options,
      planDir,
      savedPlans: command === 'record' ? plansToRecord(options) : [],
    };
    if (await isDbtRunning(invocation.savedPlans))
      return host.log.info('dbt is still running, so its claim is kept. The post step records it.');
    if (command === 'clean-up' && options.untrusted)
      return host.log.info('Nothing to clean up: pull requests from forks and Dependabot build nothing.');
    const frontend = new ActionFrontend(host, inputs, planDir);
    if (command !== 'clean-up' || !inputs.api)
      return void (process.exitCode = await dispatch(invocation, frontend));
    const environments = await environmentsOfClosed(options, host, inputs.api);
    if (environments.length === 0) host.log.info('No closed pull request has left anything to clean up.');
    for (const environment of environments) {
      const exitCode = await dispatch(
        { ...invocation, options: { ...options, environment } },
        frontend,
      ).catch(fail);
      process.exitCode ||= exitCode ?? undefined;
    }
  } catch (error) {
    // A profile that is itself written from a secret is empty on a fork.
    if (inputs?.options.untrusted && error instanceof StatewiseError && error.code === 'bad-profile')
      return skip(error);
    fail(error);
  } finally {
    logWithheld();
  }
}
