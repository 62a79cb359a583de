/** As GitHub and GitLab tell it. */
export function isStartedByHand(): boolean {
  const { GITHUB_EVENT_NAME, GITHUB_RUN_ATTEMPT, CI_PIPELINE_SOURCE, CI_JOB_MANUAL } = process.env;
  return (
    GITHUB_EVENT_NAME === 'workflow_dispatch' ||
    Number(GITHUB_RUN_ATTEMPT) > 1 ||
    CI_PIPELINE_SOURCE === 'web' ||
    CI_JOB_MANUAL === 'true'
  );
}
