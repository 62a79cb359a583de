import { formatSeconds } from '../common/duration.js';
import type { PastBuild } from '../model/status.js';
import { type Layout, Page } from './terminal/page.js';
import { formatTime, plural, shortCommit } from './words/phrases.js';

export interface NodeHistory {
  name: string;
  /** The first day that the history covers. */
  since?: string;
  /** The newest comes first. */
  builds: PastBuild[];
}

/** The same build, again and again, is shown once, so that the unusual ones stand out. */
function streaksOf(builds: PastBuild[], isVerbose: boolean): PastBuild[][] {
  const kindOf = (build?: PastBuild): string =>
    JSON.stringify([
      build?.id,
      build?.status,
      build?.failures,
      build?.commit,
      build?.reasons,
      build?.rootCauses,
    ]);
  const streaks: PastBuild[][] = [];
  for (const build of builds) {
    const last = streaks.at(-1);
    if (last && !isVerbose && kindOf(last[0]) === kindOf(build)) last.push(build);
    else streaks.push([build]);
  }
  return streaks;
}

function timeOf({ at }: PastBuild): string {
  return `${new Date(at).toUTCString().slice(0, 3)} ${formatTime(at)}`;
}

export function renderHistory({ name, since, builds }: NodeHistory, layout: Layout): string {
  const page = new Page(layout);
  page.paragraph(
    `${name}: ${plural(builds.length, 'result')} in the history${since ? `, which begins on ${since}` : ''}`,
    { style: 'bold' },
  );
  const [shown, rest] = page.split(streaksOf(builds, layout.verbose), 30);
  for (const [build, ...earlier] of shown as [PastBuild, ...PastBuild[]][]) {
    const { status, seconds, failures, commit, url, reasons, rootCauses = [] } = build;
    const result = [
      build.name !== name && build.name,
      (status === 'skipped' ? 'skipped after a failure upstream' : status) +
        (failures ? ` on ${plural(failures, 'row')}` : ''),
      formatSeconds(seconds),
      commit && `commit ${shortCommit(commit)}`,
    ];
    page.blank();
    page.paragraph(result.filter(Boolean).join(', '), {
      label: `${timeOf(build)}  `,
      style: /fail|error/.test(status) ? 'red' : undefined,
    });
    for (const { code, message } of reasons)
      page.paragraph(code === 'never-built' ? 'it had not been built before' : message, { indent: 2 });
    for (const cause of rootCauses) page.paragraph(cause, { indent: 2, label: 'Set off by: ' });
    if (url) page.paragraph(url, { indent: 2, style: 'dim' });
    const first = earlier.at(-1);
    if (first)
      page.paragraph(`And ${earlier.length} like it, back to ${timeOf(first)}; --verbose lists each.`, {
        indent: 2,
        style: 'dim',
      });
  }
  if (rest.length > 0) page.heading(`and ${rest.flat().length} earlier`);
  return page.toString();
}

export function publicHistory({ name, since, builds }: NodeHistory): object {
  return {
    version: 1,
    name,
    since,
    builds: builds.map((build) => ({ ...build, at: new Date(build.at).toISOString() })),
  };
}
