import { join } from 'node:path';
import * as core from '@actions/core';
import { readText, withForwardSlashes, writeWhole } from '../common/files.js';
import { type Api, openApi } from '../github/api.js';
import { type Comment, upsertComment } from '../github/comment.js';
import { type Proposal, readProposal } from '../github/event.js';
import type { Job } from '../job/job.js';
import { booleanInput } from '../job/options.js';
import type { Change, DeferredChange } from '../model/change.js';
import type { Plan } from '../model/plan.js';
import { annotationsOf } from '../report/change/annotations.js';
import {
  COMMENT_BYTES,
  markOfBuild,
  renderChange,
  SHARE_OF_OUTCOME,
  SUMMARY_BYTES,
  withOutcome,
} from '../report/change/markdown.js';
import { renderChangeText } from '../report/change/text.js';
import { safeForAnnotation } from '../report/log-line.js';
import { input, logLayout } from './host.js';
import { annotateWarnings, projectPathOf, writeSummary } from './publish.js';

const DRAFT = 'comment.json';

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
  const comment = commentOn(job, change, proposal, change.plan.environment, COMMENT_BYTES);
  await post(comment && { ...comment, yieldsTo: proposal?.headSha && markOfBuild(proposal.headSha) }, api);
}

function commentOn(
  job: Job,
  change: Change,
  proposal: Proposal | undefined,
  environment: string,
  bytes: number,
): Comment | undefined {
  const wanted = booleanInput('comment', input('comment')) ?? true;
  if (!wanted || proposal?.number === undefined || proposal.untrusted) return undefined;
  return {
    pullRequest: proposal.number,
    identity: [projectPathOf(job), environment],
    body: renderChange(change, bytes, job.host.url ? ` <a href="${job.host.url}">Details</a>.` : ''),
    onlyUpdate: !change.touchesDbt,
  };
}

async function post(comment: Comment | undefined, api: Api | undefined): Promise<void> {
  const warning = api && comment && (await upsertComment(api, comment));
  if (warning) core.warning(safeForAnnotation(warning));
}

/**
 * A deferred job takes over the comment of the report on production. The plan's part waits in `dir`, since
 * it may be a later step that learns the outcome.
 */
export function draftComment(
  job: Job,
  change: DeferredChange,
  proposal: Proposal | undefined,
  dir: string,
): void {
  const comment = commentOn(job, change, proposal, change.production, COMMENT_BYTES * (1 - SHARE_OF_OUTCOME));
  if (comment) writeWhole(join(dir, DRAFT), JSON.stringify(comment));
}

export async function postDraft(dir: string, plan: Plan): Promise<void> {
  const [draft, token] = [readText(join(dir, DRAFT)), input('github-token')];
  if (!draft || !token) return;
  const comment = JSON.parse(draft) as Comment;
  const body = withOutcome(comment.body, plan, readProposal()?.headSha ?? '');
  await post({ ...comment, body }, await openApi(token));
}
