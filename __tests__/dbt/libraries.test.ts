import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { installedLibraries } from '../../src/dbt/config/installation.js';
import { NodeCodeReader } from '../../src/dbt/project/code/node-code.js';
import { CallGraph } from '../../src/dbt/templates/call-graph.js';
import { scratchDir } from '../support/programs.js';
import { manifestOf, model, NO_SETTINGS } from './fixtures.js';

test.each([
  ['from sklearn.cluster import KMeans', true],
  ['import numpy as np, sklearn', true],
  ['import numpy', false],
])('whether an upgrade of scikit-learn changes a Python model with "%s"', (line, changes) => {
  function dbtBeside(library: string) {
    const dir = scratchDir('environment');
    const site = (name: string) => join(dir, 'lib/python3.12/site-packages', `${name}.dist-info`);
    for (const path of [join(dir, 'bin'), site('numpy-2.0'), site(library)])
      mkdirSync(path, { recursive: true });
    writeFileSync(join(dir, 'bin/dbt'), `#!${dir}/bin/python\n`);
    return join(dir, 'bin/dbt');
  }
  const node = model({
    language: 'python',
    raw_code: `${line}\ndef model(dbt, session):\n    return dbt.ref('a')`,
  });
  const manifest = manifestOf([node]);
  const read = (library: string) =>
    new NodeCodeReader(
      manifest,
      new CallGraph(manifest, NO_SETTINGS),
      undefined,
      () => undefined,
      (modules) => installedLibraries({ command: [dbtBeside(library)] }, modules),
    ).read(node).dependencies;
  expect(JSON.stringify(read('scikit_learn-1.5')) !== JSON.stringify(read('scikit_learn-1.6'))).toBe(changes);
});
