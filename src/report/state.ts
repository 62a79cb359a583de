import { formatSeconds } from '../common/duration.js';
import { oneLine } from './text.js';
import { formatTime, plural } from './words/phrases.js';

export interface StateListing {
  environment: string;
  location: string;
  nodes: { id: string; name: string; key: string; status: string; builtAt: string; seconds: number }[];
  claims: { run: string; owner: string; url?: string; waiting: boolean; nodes: number; renewedAt: string }[];
}

export function renderState({ environment, location, nodes, claims }: StateListing): string {
  const minute = (time: string): string => formatTime(Date.parse(time));
  return [
    `Environment ${environment}, in ${location}: ${plural(nodes.length, 'node')}, ${plural(claims.length, 'claim')}`,
    ...claims.map(
      ({ run, owner, url, waiting, nodes: count, renewedAt }) =>
        `  claim ${run.slice(0, 8)}: ${owner} ${waiting ? 'waits for' : 'holds'} ${plural(count, 'node')}, renewed ${minute(renewedAt)} ${url ?? ''}`,
    ),
    ...nodes.map(
      ({ name, status, builtAt, seconds }) =>
        `  ${minute(builtAt)}  ${status.padEnd(10)} ${formatSeconds(seconds).padStart(12)}  ${name}`,
    ),
  ]
    .map((line) => line.replace(/\S[^]*/, oneLine).trimEnd())
    .join('\n');
}
