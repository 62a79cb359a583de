import * as z from 'zod';
import { parseBoolean } from '../../common/text.js';
import { parseDuration } from '../../common/duration.js';
import { StatewiseError } from '../../common/errors.js';
import { asRecord, asText, isRecord } from '../../common/records.js';
import { GRAINS, type Policy } from '../../model/project.js';
import type { ManifestNode } from '../artifacts/manifest.js';

const duration = z.unknown().transform((value, context) => {
  const text = isRecord(value)
    ? `${asText(value.count) ?? 0} ${asText(value.period) ?? 'minute'}`
    : asText(value);
  const milliseconds = parseDuration(text ?? '');
  if (milliseconds === undefined)
    context.addIssue({ code: 'custom', message: 'expected a duration such as 36h' });
  return milliseconds;
});

const boolean = z.preprocess((value) => parseBoolean(asText(value) ?? '') ?? value, z.boolean());
const updatesOn = z.enum(['any', 'all']).nullish();

const policySchema = z.object({
  meta: z.object({
    statewise: z
      .strictObject({
        reuse: boolean.nullish(),
        max_age: duration.nullish(),
        clock: z.enum([...GRAINS, 'ignore']).nullish(),
        changes: z.enum(['loaded-at', 'rows']).nullish(),
        batches: z.enum(['changed', 'lookback']).nullish(),
      })
      .nullish(),
  }),
  freshness: z.object({ build_after: duration.nullish(), updates_on: updatesOn }),
  state: z.object({ lag_tolerance: duration.nullish(), require_fresh_data_from: updatesOn }),
});

type Configured = Pick<ManifestNode, 'name' | 'config' | 'meta' | 'original_file_path' | 'patch_path'> & {
  resource_type?: string;
};

export function policyOf(node: Configured): Policy {
  const meta = { ...node.meta, ...asRecord(node.config?.meta) };
  const buildAfter = asRecord(node.config?.freshness).build_after;
  if (meta.statewise == null && buildAfter == null && node.config?.state == null) return {};
  const freshness = { build_after: buildAfter, updates_on: asRecord(buildAfter).updates_on };
  const parsed = policySchema.safeParse({ meta, freshness, state: asRecord(node.config?.state) });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const files = [node.original_file_path, node.patch_path?.replace(/^.*:\/\//, '')]
      .filter(Boolean)
      .join(', ');
    throw new StatewiseError(
      'bad-input',
      `${node.name} (${files}) has a bad ${issue?.path.join('.')}: ${issue?.message}.`,
      'Correct it there or in dbt_project.yml. meta.statewise takes reuse (true, false), max_age (36h), clock (minute, hour, day, ignore), changes (loaded-at, rows) and batches (changed, lookback).',
    );
  }
  const { data } = parsed;
  return {
    reuse: data.meta.statewise?.reuse ?? undefined,
    maxAgeMs: data.meta.statewise?.max_age ?? undefined,
    clock: data.meta.statewise?.clock ?? undefined,
    changes: data.meta.statewise?.changes ?? undefined,
    batches: data.meta.statewise?.batches ?? undefined,
    buildAfterMs: data.state.lag_tolerance ?? data.freshness.build_after ?? undefined,
    updatesOn: data.state.require_fresh_data_from ?? data.freshness.updates_on ?? undefined,
  };
}

/** An ephemeral model is never built itself, so what it asks for applies to each node that inlines it. */
export function policyWithInlined(node: Configured, inlined: Configured[]): Policy {
  const own = policyOf(node);
  const others = inlined.map(policyOf);
  const ages = [own, ...others].flatMap(({ maxAgeMs }) => maxAgeMs ?? []);
  if (others.some(({ reuse }) => reuse === false)) own.reuse = false;
  if (ages.length > 0) own.maxAgeMs = Math.min(...ages);
  const grain = GRAINS.find((each) => others.some(({ clock }) => clock === each));
  // A test that reads the clock runs every time, unless it has a setting of its own.
  if (grain && !own.clock && node.resource_type !== 'test') own.clock = grain;
  return own;
}
