import { hostname } from 'node:os';
import { isStartedByHand } from '../common/ci.js';
import type { Log } from '../common/log.js';
import { parseBoolean } from '../common/text.js';
import type { Host } from '../model/host.js';

/** For a process that the Action has not started. It may still be a step of a workflow. */
export function hostOfProcess(log: Log, signal: AbortSignal): Host {
  const {
    GITHUB_SERVER_URL: server,
    GITHUB_REPOSITORY: repository,
    GITHUB_RUN_ID: run,
    GITHUB_TOKEN: token,
  } = process.env;
  return {
    log,
    signal,
    isCi: [process.env.CI, process.env.GITHUB_ACTIONS].some(
      (value) => value && parseBoolean(value) !== false,
    ),
    isByHand: isStartedByHand(),
    owner: `process ${process.pid} on ${hostname()}`,
    url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : process.env.CI_JOB_URL,
    github: server && token ? { serverUrl: server, token } : undefined,
  };
}
