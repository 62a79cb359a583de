import type { Reason } from '../../model/reason.js';
import { wordDoubt } from './doubts.js';
import { capitalized, shorten } from './phrases.js';

const FOR_FORCED: Partial<Record<Extract<Reason, { code: 'forced' }>['by'], string>> = {
  meta: 'Replace meta.statewise.reuse: false with max_age',
  job: 'Leave out reuse: false',
  shadow: 'Switch shadow off',
  audit: 'Lower audit',
  'all-tests': 'Set tests: changed',
  'full-refresh': 'Use full-refresh: changed',
};

/** The line, in a model's file, with which its owner accepts what is built on every run without it. */
export const ACCEPTS = {
  clock: "{{ config(meta={'statewise': {'clock': 'day'}}) }}",
  'not-idempotent': "{{ config(meta={'statewise': {'reuse': true}}) }}",
};

/** The setting that would make this reason come up less often. An edit or a failure has none. */
export function settingFor(reason: Reason): string | undefined {
  switch (reason.code) {
    case 'new-data':
      if (reason.detail === 'not-idempotent')
        return 'Give it a unique_key, or set meta.statewise.reuse: true';
      return reason.detail ? undefined : 'Set freshness.build_after';
    case 'clock-moved':
      return reason.grain === 'day'
        ? undefined
        : `Set meta.statewise.clock: day in the config of ${reason.input?.name ?? 'the node'}`;
    case 'max-age':
      return reason.expiresAt ? 'Raise hours_to_expiration' : 'Raise meta.statewise.max_age';
    case 'forced':
      return FOR_FORCED[reason.by];
    case 'unknown':
      return 'doubt' in reason ? shorten(capitalized(wordDoubt(reason.doubt).fix), 300) : undefined;
    default:
      return undefined;
  }
}
