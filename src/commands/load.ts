import { resolve } from 'node:path';
import { step } from '../common/log.js';
import { type CompileContext, compileSelection, listSelection } from '../dbt/compile.js';
import { readManifest } from '../dbt/manifest.js';
import { type Compiled, ProjectReader } from '../dbt/project.js';
import type { Project } from '../planner/project.js';
import type { Job } from './job.js';

export function compileContext({ setup, profile, host, options }: Job): CompileContext {
  return { setup, profile, signal: host.signal, keepParse: !options.dryRun };
}

export async function compileOrRead(job: Job, context = compileContext(job)): Promise<Compiled> {
  const { manifest, selection } = job.options;
  if (manifest)
    return { manifest: readManifest(resolve(manifest)), scope: await listSelection(context, selection) };
  return step(job.host.log, 'Compiling the project', () => compileSelection(context, selection));
}

export async function loadProject(job: Job): Promise<Project> {
  const compiled = await compileOrRead(job);
  return new ProjectReader(compiled.manifest, job.setup, job.profile).read(compiled);
}
