import { type Api, openApi } from '../github/api.js';
import { findBase, ownEnvironment, type Proposal, readProposal } from '../github/event.js';
import type { RawInputs } from '../job/option-specs.js';
import { booleanInput, type Options, parseOptions } from '../job/options.js';
import { input, rawInputs } from './host.js';

export interface ActionInputs {
  options: Options;
  proposal?: Proposal;
  api?: Api;
}

/** A proposal is compared with its base. If it builds, as it must ask to, it has an environment of its own. */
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

export async function readInputs(command: string): Promise<ActionInputs> {
  const proposal = readProposal();
  if (!proposal) return { options: parseOptions(rawInputs()) };
  const token = input('github-token');
  const api = token ? await openApi(token) : undefined;
  const raw = await forProposal(rawInputs(), proposal, api, command !== 'record');
  return { options: { ...parseOptions(raw), untrusted: proposal.untrusted }, proposal, api };
}
