import { join } from 'node:path';
import * as core from '@actions/core';
import { withForwardSlashes } from '../common/files.js';
import type { Api } from '../github/api.js';
import { upsertComment } from '../github/comment.js';
import type { Proposal } from '../github/event.js';
import type { Job } from '../job/job.js';
import { booleanInput } from '../job/options.js';
import type { Change } from '../model/change.js';
import { annotationsOf } from '../report/change/annotations.js';
import { COMMENT_BYTES, renderChange, SUMMARY_BYTES } from '../report/change/markdown.js';
import { renderChangeText } from '../report/change/text.js';
import { safeForAnnotation } from '../report/log-line.js';
import { input, logLayout } from './host.js';
import { annotateWarnings, projectPathOf, writeSummary } from './publish.js';

/** Shows reviewers a change: in the log, the summary, annotations and the comment. */
export async function publishChange(
  job: Job,
  change: Change,
  proposal: Proposal | undefined,
  api: Api | undefined,
): Promise<void> {
  const projectPath = projectPathOf(job);
  job.host.log.info(renderChangeText(change, logLayout()));
  writeSummary(renderChange(change, SUMMARY_BYTES));
  annotateWarnings(
    change.plan.warnings.filter(({ code }) => code === 'breaking-contract'),
    projectPath,
  );
  for (const { file, line, title, message } of annotationsOf(change)) {
    core.notice(safeForAnnotation(message), {
      title,
      file: withForwardSlashes(join(projectPath, file)),
      startLine: line,
    });
  }
  const wanted = booleanInput('comment', input('comment')) ?? true;
  if (!wanted || !api || proposal?.number === undefined || proposal.untrusted) return;
  const warning = await upsertComment(api, {
    pullRequest: proposal.number,
    identity: [projectPath, change.plan.environment],
    body: renderChange(change, COMMENT_BYTES, job.host.url ? ` <a href="${job.host.url}">Details</a>` : ''),
    onlyUpdate: !change.touchesDbt,
  });
  if (warning) core.warning(safeForAnnotation(warning));
}
