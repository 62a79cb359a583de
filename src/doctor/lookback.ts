import type { Finding } from '../model/finding.js';
import type { Evidence } from './evidence.js';

/** The microbatch models that miss late rows and build their latest batches for nothing, as they do with plain dbt. */
export function byLookback({ graph }: Evidence): Finding[] {
  const models = graph.selected().filter(({ traits, batching }) => traits.batched && !batching);
  const causes = {
    'not-set': models.flatMap(({ name, inexactBatches }) => (inexactBatches ? [] : { name })),
    inexact: models.flatMap(({ name, inexactBatches: whyPlain }) => (whyPlain ? { name, whyPlain } : [])),
  };
  return (['not-set', 'inexact'] as const).flatMap((is) =>
    causes[is].length > 0 ? { kind: 'by-lookback', cause: { is }, subjects: causes[is] } : [],
  );
}
