import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cacheDir, readText, writeWhole } from '../common/files.js';
import { withValuesBack, withValuesHidden } from '../common/given-values.js';
import { hexOf } from '../common/hash.js';
import { step } from '../common/log.js';
import { checkOfCode, maskedCode } from '../common/public-text.js';
import { asRecord, textsIn } from '../common/records.js';
import { type Manifest, type ManifestNode, runnableNodes } from '../dbt/artifacts/manifest.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import type { Renderer } from '../dbt/cli/renderer.js';
import { hashProjectInputs, type ProjectInputs } from '../dbt/compile-cache/compile-inputs.js';
import { changedFiles, scanProject } from '../dbt/compile-cache/project-files.js';
import { resolveSetup } from '../dbt/config/setup.js';
import type { Compiled, ProjectReader } from '../dbt/project/project-reader.js';
import type { Job } from '../job/job.js';
import { exportBase } from './base-checkout.js';
import { installBasePackages } from './base-packages.js';

/** The base commit's project, laid out in a scratch folder with its own packages. */
export interface BaseTree {
  context: CompileContext;
  files: ProjectInputs;
}

export async function layOutBase(
  job: Job,
  head: CompileContext,
  dir: string,
  ref = job.options.baseRef ?? '',
): Promise<{ sha: string; root: string; open?: () => Promise<BaseTree> }> {
  const { options, setup, host } = job;
  const root = join(dir, 'tree');
  const { sha, checkout } = await exportBase(
    { projectDir: setup.projectDir, github: host.github },
    ref,
    root,
  );
  const projectDir = join(root, relative(checkout, realpathSync(setup.projectDir)));
  if (!existsSync(join(projectDir, 'dbt_project.yml'))) return { sha, root };
  const open = async (): Promise<BaseTree> => {
    const own = resolveSetup({
      ...options,
      projectDir,
      profilesDir: head.setup.profilesDir,
      workDir: setup.workDir,
    });
    const base = { ...own, targetPath: join(dir, 'base-target'), env: head.setup.env };
    const changed = changedFiles(
      scanProject(projectDir, base).hashes,
      (await job.projectInputs()).inputs.files,
    );
    await installBasePackages(base, setup, changed, { base: root, head: checkout }, host.signal);
    const files = await hashProjectInputs(base, head.profile, options.selection);
    return {
      context: { ...head, setup: base, keepParse: true },
      files,
    };
  };
  return { sha, root, open };
}

function cachePath({ files: { inputs }, context }: BaseTree): string {
  // One file for each project: only the latest base is worth keeping.
  return join(
    cacheDir(),
    `base-${hexOf(context.setup.projectFile.name, context.setup.workDir, inputs.settings)}.json`,
  );
}

/** The base's manifest: as it was last compiled from the very same inputs, or else parsed now. */
export async function knownBase(job: Job, base: BaseTree, dbt: Renderer): Promise<Compiled> {
  try {
    const cached = JSON.parse(withValuesBack(readText(cachePath(base)) ?? '') ?? '') as {
      key: string;
      manifest: Manifest;
    };
    if (job.options.memo && cached.key === hexOf(base.files.inputs, base.context.offline))
      return { manifest: cached.manifest };
  } catch {
    // None is known.
  }
  return step(job.host.log, 'Parsing the base', () => dbt.parse());
}

/**
 * A manifest has every value that was rendered into it. So the code of each node that may have one is left out, and
 * the rest is kept only if all its values can be hidden.
 */
export function rememberBase(job: Job, base: BaseTree, { manifest, code }: ProjectReader): void {
  if (!job.options.memo || mayHoldValues(manifest)) return;
  const mayHaveValues = (node: ManifestNode): boolean =>
    code.mayAsk(node) || code.closureOf(node).readsValues();
  const leftOut = new Set<unknown>(runnableNodes(manifest).filter(mayHaveValues));
  const text = JSON.stringify(
    { key: hexOf(base.files.inputs, base.context.offline), manifest },
    (_key, value: unknown) => {
      if (typeof value === 'string') return withValuesHidden(value);
      return leftOut.has(value) ? { ...asRecord(value), compiled_code: undefined } : value;
    },
  );
  try {
    writeWhole(cachePath(base), text);
  } catch {
    // A cache that cannot be written only costs time.
  }
}

/** The words that dbt itself puts into a config. */
const DEFAULTS =
  'view table seed snapshot test ignore apply error warn count protected dbt_test__audit get_where_subquery model ref';

/** Whether a setting has a word that no file has, as it does when Jinja has changed a value. */
function mayHoldValues({ nodes, sources }: Manifest): boolean {
  const settings = [...Object.values(nodes), ...Object.values(sources)].flatMap((each) =>
    ['config', 'meta', 'external', 'test_metadata', 'loaded_at_query'].flatMap((key) =>
      textsIn(asRecord(each)[key]),
    ),
  );
  return !checkOfCode({ texts: [DEFAULTS] })(maskedCode([...new Set(settings)].join('\n')));
}
