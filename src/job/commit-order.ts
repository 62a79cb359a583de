import { messageOf, StatewiseError } from '../common/errors.js';
import { memoized } from '../common/memoize.js';
import { redact } from '../common/secrets.js';
import { withoutUserInfo } from '../git/credentials.js';
import { isBehind, readHead } from '../git/order.js';
import { shortCommit } from '../report/words/phrases.js';
import type { CommitOrder } from '../run/context.js';
import { isOfBranch, Job } from './job.js';

/** Undefined for a developer's own checkout, which is never held up and holds no job up, and for a pull request. */
export async function commitOrderOf(job: Job): Promise<CommitOrder | undefined> {
  const { host, setup, options, environment } = job;
  if (!host.isCi || isOfBranch(job)) return undefined;
  const head = await readHead(setup.projectDir);
  if (!head) return undefined;
  const compare = memoized((built: string): Promise<boolean> =>
    isBehind({ projectDir: setup.projectDir, github: host.github }, head, built).catch((error: unknown) => {
      const cause = redact(withoutUserInfo(messageOf(error)));
      host.log.info(
        `Could not tell whether this commit is older than ${shortCommit(built)}, which last built "${environment}", so it counts as newer. ${cause}`,
      );
      return false;
    }),
  );
  // A job that is overtaken later, while it waits, passes as any other does.
  const built =
    host.isByHand &&
    !options.allowOlderCommit &&
    (await (await job.state()).state.load().catch(() => undefined))?.commit;
  if (built && (await compare(built)))
    throw new StatewiseError(
      'older-commit',
      `This job was started by hand on ${shortCommit(head.commit)}, which is older than ${shortCommit(built)}, which last built "${environment}". Nothing was built.`,
      'Start it on the newest commit, or set allow-older-commit to put the old code back.',
    );
  return { commit: head.commit, isBehind: async (built) => !options.allowOlderCommit && compare(built) };
}
