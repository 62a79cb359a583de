import { messageOf } from '../common/errors.js';
import { redact } from '../common/secrets.js';
import { withoutUserInfo } from '../git/credentials.js';
import { isBehind, readHead } from '../git/order.js';
import { isPullRequestEnvironment } from '../model/environment.js';
import { shortCommit } from '../report/words/phrases.js';
import type { CommitOrder } from '../run/context.js';
import type { Job } from './job.js';

/** Undefined for a developer's own checkout, which is never held up and holds no job up, and for a pull request. */
export async function commitOrderOf({
  host,
  setup,
  options,
  environment,
}: Job): Promise<CommitOrder | undefined> {
  if (!host.isCi || options.deferTo !== undefined || isPullRequestEnvironment(environment)) return undefined;
  const head = await readHead(setup.projectDir);
  if (!head) return undefined;
  const compare = (built: string): Promise<boolean> =>
    isBehind({ projectDir: setup.projectDir, github: host.github }, head, built).catch((error: unknown) => {
      const cause = redact(withoutUserInfo(messageOf(error)));
      host.log.info(
        `Could not tell whether this commit is older than ${shortCommit(built)}, which last built "${environment}", so it counts as newer. ${cause}`,
      );
      return false;
    });
  return { commit: head.commit, isBehind: async (built) => !options.allowOlderCommit && compare(built) };
}
