// One plan from a ready manifest, with an imagined warehouse in which everything is built and unchanged.
// `prepare` writes the state for it; `plan` is the part that is timed.
import { readManifest } from '../src/dbt/artifacts/manifest.js';
import { readProfile } from '../src/dbt/config/profile.js';
import { resolveSetup } from '../src/dbt/config/setup.js';
import { ProjectReader } from '../src/dbt/project/project-reader.js';
import type { Facts } from '../src/model/facts.js';
import { tracesAfter } from '../src/planner/after-build/traces-after.js';
import { BuildGraph } from '../src/planner/build-graph.js';
import { checkAll } from '../src/planner/check.js';
import { renderSummary } from '../src/report/summary.js';
import { stateDocument } from '../src/state/format.js';
import { folderStore } from '../src/state/stores/folder.js';

const [mode, projectDir, manifestPath, stateDir] = process.argv.slice(2);
const started = performance.now();
const setup = resolveSetup({ projectDir });
const project = new ProjectReader(readManifest(manifestPath), setup, readProfile(setup)).read();
const facts: Facts = {
  reader: 'imagined',
  entries: new Map(project.nodes.map(({ key }) => [key, { kind: 'table', stamp: 'sixteen-letters.' }])),
  readings: new Map(project.externals.map(({ key }) => [key, { data: 'rows', shape: 'columns' }])),
  unreadable: new Map(),
  timeZone: 'UTC',
};
const shared = stateDocument(folderStore(stateDir), 'prod');
const graph = new BuildGraph(project, (await shared.load()).traces);
if (mode === 'prepare') {
  const outcomes = new Map(
    project.nodes.map(({ id }) => [
      id,
      { status: 'success' as const, dbtStatus: 'success', buildId: 'first', seconds: 1 },
    ]),
  );
  const { written: traces } = tracesAfter({
    graph,
    facts,
    after: facts,
    plannedAt: Date.now(),
    planned: new Set(),
    outcomes,
  });
  await shared.update(() => ({ traces, claims: [] }));
} else {
  const decided = checkAll(graph, facts, { now: Date.now(), reuse: true, fullRefresh: false });
  renderSummary({ environment: 'prod', ...decided }, false);
  const reused = decided.decisions.filter(({ action }) => action === 'reuse').length;
  console.log(JSON.stringify({ seconds: (performance.now() - started) / 1000, reused }));
}
