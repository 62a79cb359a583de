import { forPublic } from '../common/public-text.js';
import type { Decision } from '../model/plan.js';
import { isTest } from '../model/project.js';
import type { Reason } from '../model/reason.js';
import { publicReason } from '../report/json.js';
import { rootTitlesOf } from '../report/root-causes.js';
import { shorten } from '../report/words/phrases.js';
import { RunBuilds } from '../state/past-builds.js';
import { FinishedRun } from './run-record.js';

const MOST_REASONS = 3;

/** What the history keeps of each node that ran. A test that passes again says nothing new. */
export function buildsIn({
  plan,
  spent,
  beneath = new Map<string, Reason[]>(),
}: FinishedRun): RunBuilds['builds'] {
  const planned = plan.decisions.filter(({ action }) => action === 'build');
  const titles = rootTitlesOf(planned, beneath);
  const isNews = (node: Decision): boolean =>
    !isTest(node) || node.status !== 'pass' || node.reasons.some(({ code }) => code === 'last-build-failed');
  return planned.filter(isNews).flatMap(({ id, name, type, status = 'not run', reasons }) => {
    if (isTest({ type }) && /skipped|not run/.test(status)) return [];
    const { seconds = 0, failures } = spent?.nodes[id] ?? {};
    return {
      ...{ id, name: forPublic(name), status, seconds: Number(seconds.toPrecision(2)), failures },
      reasons: reasons
        .slice(0, MOST_REASONS)
        .map(publicReason)
        .map(({ code, message }) => ({ code, message: shorten(message, 300) })),
      rootCauses: titles
        .get(id)
        ?.filter(({ isOwn }) => !isOwn)
        .slice(0, MOST_REASONS)
        .map(({ title }) => title),
    };
  });
}
