import { hashOf } from '../../common/hash.js';
import { asRecord, asText } from '../../common/records.js';
import { INDIRECT } from '../../model/dependencies.js';
import { type ProjectNode } from '../../model/project.js';
import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { isEphemeral, type Manifest, type ManifestUnitTest } from '../artifacts/manifest.js';
import type { InputResolver } from './input-resolver.js';
import { type NodeCodeReader, START_FUNCTION } from './code/node-code.js';
import { policyOf } from './policy.js';

interface ProjectSoFar {
  manifest: Manifest;
  code: NodeCodeReader;
  resolver: InputResolver;
  /** By id. */
  nodes: Map<string, ProjectNode>;
}

/**
 * A unit test runs its model's SQL on fixtures. It depends on that code, on the columns of the inputs that
 * have fixtures, and on all else that the SQL reads: other tables, functions and the clock.
 */
export function readUnitTest(
  test: ManifestUnitTest,
  key: string,
  { manifest, code, resolver, nodes }: ProjectSoFar,
): ProjectNode {
  const modelId = test.depends_on?.nodes?.[0] ?? '';
  const [source, model] = [manifest.nodes[modelId], nodes.get(modelId)];
  const ofModel = model ?? (source && code.read(source));
  const indirect = source && code.closureOf(source).indirect;
  const { clockInSql, clockAtBuild, pace, clockPlace } = ofModel?.traits ?? {};
  // The template asks the real warehouse, in a unit test too.
  const answered =
    ofModel?.traits.introspects && !ofModel.traits.dependsOnOwnExistence && ofModel.dependencies.code;
  const hash = hashOf(test.given, test.expect, test.overrides, ofModel?.dependencies.template, answered);
  const mocked = source ? resolver.declaredInputs(source) : [];
  const real = (model?.inputs ?? []).filter((input) => !mocked.some((each) => each.key === input.key));
  const fixtures = sqlFixtures(test, manifest.metadata.adapter_type);
  const calls = [...(model?.calls ?? []), ...fixtures.flatMap((fixture) => fixture.calls)];
  const { reuse } = policyOf(test);
  const { clock, isClockShared, buildAfterMs } = model?.policy ?? {};
  const runner =
    source && code.hiddenCodeOf({ ...source, resource_type: 'unit', config: {} }).hashes.materialization;
  const functions = ofModel?.dependencies[START_FUNCTION];
  return {
    id: test.unique_id,
    name: test.name,
    type: 'unit_test',
    key,
    inputs: [...mocked, ...real.map((input) => ({ ...input, unordered: undefined, isUnmocked: true }))],
    checks: model ? [model.key] : [],
    ephemeralModel: isEphemeral(source) ? modelId : undefined,
    dependencies: {
      code: hash,
      template: hash,
      definition: hashOf(test.given, test.expect, test.overrides, model?.dependencies.definition),
      ...(indirect && { [`hidden:${INDIRECT}`]: indirect.hash }),
      ...(runner && { 'hidden:materialization': runner }),
      ...(functions && { [START_FUNCTION]: functions }),
    },
    doubt: !reuse && fixtures.some(readsData) ? { is: 'fixture-reads' } : undefined,
    calls: calls.length > 0 ? calls : undefined,
    zones: model?.zones,
    traits: {
      runsDifferently: true,
      ...((clockInSql || clockAtBuild) && { clockInSql, pace, clockPlace, clockAtBuild: true }),
    },
    // Running it builds its model, so it is due when that is.
    policy: { reuse, clock, isClockShared, buildAfterMs },
  };
}

function sqlFixtures({ given, expect }: ManifestUnitTest, dialect: string): SqlAnalysis[] {
  return [given, expect]
    .flat()
    .map(asRecord)
    .filter(({ format }) => format === 'sql')
    .map(({ rows }) => analyzeSql(asText(rows) ?? '', dialect));
}

function readsData({ relations, files, opaque, readsClock }: SqlAnalysis): boolean {
  return readsClock || relations.length + files.length + opaque.length > 0;
}
