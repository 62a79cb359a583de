import { messageOf, StatewiseError } from '../common/errors.js';
import { asRecord } from '../common/records.js';
import type { Api } from '../github/api.js';
import { withJob } from '../job/job.js';
import type { Options } from '../job/options.js';
import type { Host } from '../model/host.js';
import { encodeName } from '../state/stores/document-name.js';

/** For a `clean-up` that no pull request has started. */
export async function environmentsOfClosed(options: Options, host: Host, api: Api): Promise<string[]> {
  const prefix = options.environment === undefined ? 'pr-' : `${options.environment}-pr-`;
  const listed = await withJob(options, host, async (job) => (await job.state()).store.list());
  const closed: string[] = [];
  for (const { encodedName } of listed) {
    const number = Number(/\d+$/.exec(encodedName)?.[0]);
    const environment = `${prefix}${number}`;
    if (encodeName(environment) === encodedName && (await isClosed(api, number))) closed.push(environment);
  }
  return closed;
}

async function isClosed({ rest, repo }: Api, number: number): Promise<boolean> {
  try {
    return (await rest.pulls.get({ ...repo, pull_number: number })).data.state === 'closed';
  } catch (error) {
    // Another repository may share the store.
    if (asRecord(error).status === 404) return false;
    throw new StatewiseError(
      'bad-input',
      `GitHub does not say whether pull request ${number} is closed: ${messageOf(error)}`,
      'Give the job the permission `pull-requests: read`.',
    );
  }
}
