import * as core from '@actions/core';
import { type Api, openApi } from '../github/api.js';
import {
  findBase,
  hasMergeCheckedOut,
  ownEnvironment,
  type Proposal,
  readProposal,
} from '../github/event.js';
import type { RawInputs } from '../job/option-specs.js';
import { booleanInput, type Options, parseOptions } from '../job/options.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { input, rawInputs } from './host.js';

export interface ActionInputs {
  options: Options;
  proposal?: Proposal;
  /** For a comment, or for a scheduled `clean-up`, which asks which pull requests are closed. */
  api?: Api;
}

/** A proposal is compared with its base. It builds only if an input asks for that, and then in an environment of its own. */
async function forProposal(
  raw: RawInputs,
  proposal: Proposal,
  api: Api | undefined,
  needsBase: boolean,
): Promise<RawInputs> {
  const deferTo = proposal.untrusted ? undefined : raw['defer-to'];
  const dryRun = proposal.untrusted || (booleanInput('dry-run', raw['dry-run']) ?? deferTo === undefined);
  const named = raw['base-ref'] ?? raw['base-manifest'];
  const findsBase = needsBase && named === undefined && (dryRun || deferTo !== undefined);
  const baseRef = findsBase ? await findBase(proposal, raw['project-dir'] ?? '.', api) : raw['base-ref'];
  const builds = deferTo !== undefined || (!dryRun && named === undefined);
  const environment = builds ? ownEnvironment(proposal, raw.environment) : raw.environment;
  return { ...raw, 'base-ref': baseRef, 'defer-to': deferTo, 'dry-run': String(dryRun), environment };
}

async function whyNotDeployed(
  isMeant: boolean,
  proposal: Proposal,
  projectDir: string,
): Promise<string | undefined> {
  if (!isMeant)
    return 'that takes "command: build" and a merge into the default branch, or else "dry-run: false"';
  if (proposal.untrusted && process.env.GITHUB_EVENT_NAME === 'pull_request')
    return 'this event has no secrets for a fork or Dependabot. Deploy on push instead';
  if (await hasMergeCheckedOut(proposal, projectDir)) return undefined;
  return "its branch is checked out, and not the merge. Leave out the checkout's ref";
}

/** A workflow that builds when a pull request is merged means to deploy it, so a step that will not deploy warns why. */
async function deploysMerge(command: string, raw: RawInputs, proposal: Proposal): Promise<boolean> {
  const dryRun = booleanInput('dry-run', raw['dry-run']);
  const compares = (raw['defer-to'] ?? raw['base-ref'] ?? raw['base-manifest']) !== undefined;
  if (!proposal.merge || dryRun || compares) return false;
  const isMeant =
    dryRun === false || (['build', 'check'].includes(command) && proposal.merge.intoDefaultBranch);
  const whyNot = await whyNotDeployed(isMeant, proposal, raw['project-dir'] ?? '.');
  if (whyNot && command !== 'record')
    core.warning(`This step does not deploy the merged pull request: ${whyNot}.`);
  return !whyNot;
}

export async function readInputs(command: string): Promise<ActionInputs> {
  const [raw, proposal] = [rawInputs(), readProposal()];
  if (command === 'clean-up') {
    const environment = proposal ? ownEnvironment(proposal, raw.environment) : raw.environment;
    const comparing = { 'defer-to': undefined, 'base-ref': undefined, 'base-manifest': undefined };
    const isOfAllClosed =
      process.env.GITHUB_EVENT_NAME === 'schedule' && !isPullRequestEnvironment(environment ?? '');
    return {
      options: { ...parseOptions({ ...raw, ...comparing, environment }), untrusted: proposal?.untrusted },
      api: isOfAllClosed ? await openApi(input('github-token') ?? '') : undefined,
    };
  }
  if (
    !proposal ||
    command === 'report' ||
    command === 'status' ||
    (await deploysMerge(command, raw, proposal))
  )
    return { options: parseOptions(raw) };
  const token = input('github-token');
  const api = token ? await openApi(token) : undefined;
  const options = parseOptions(await forProposal(raw, proposal, api, command !== 'record'));
  if (command === 'build' && options.dryRun && raw['dry-run'] === undefined && !proposal.untrusted)
    core.info(
      'This is a pull request, so nothing is built. Set defer-to to build it in a schema of its own.',
    );
  return { options: { ...options, untrusted: proposal.untrusted }, proposal, api };
}
