/** Gets a project's manifest and code: from one dbt that the plugin holds, or else from a `dbt compile` for each request. */

import { readText } from '../../common/files.js';
import { runnableNodes } from '../artifacts/manifest.js';
import { forecast } from '../plugin/forecast.js';
import type { HeldDbt } from '../plugin/held-dbt.js';
import type { Compiled } from '../project/project-reader.js';
import { compileNodes, compileSelection } from './compile.js';
import { type CompileContext, type Compiler, withCompiler } from './compiler.js';
import { deferByFlags, type DeferredNames } from './deferral.js';
import { type Selection, selectsEverything } from './selection.js';

/** dbt is started only if `work` needs it. */
export function withRenderer<T>(
  context: CompileContext,
  selection: Selection,
  work: (renderer: Renderer) => Promise<T>,
): Promise<T> {
  return withCompiler(context, (compiler) => {
    const renderer = new Renderer(compiler, selection);
    return work(renderer).finally(() => renderer.close());
  });
}

export class Renderer {
  private held?: Promise<HeldDbt | undefined>;
  /** Set if the held dbt is not the one that will build. */
  private own?: HeldDbt;
  private parsedText?: string;

  constructor(
    private readonly compiler: Compiler,
    private readonly selection: Selection,
  ) {}

  /** The manifest, without any code. */
  async parse(): Promise<Compiled> {
    const dbt = await this.hold();
    return { manifest: dbt ? this.compiler.read(dbt.manifestPath) : await this.compiler.parsed() };
  }

  /** The manifest and the selected ids. Without the plugin, those come with their code, which then costs no further start. */
  async select(): Promise<Compiled> {
    return (await this.hold()) ? this.list() : compileSelection(this.compiler, this.selection);
  }

  /** The manifest and the selected ids, without any code. */
  async list(): Promise<Compiled> {
    const { compiler, selection } = this;
    if (selectsEverything(compiler.context.setup, selection)) return this.parse();
    const scope = (await this.hold())?.selected ?? (await compiler.list(selection));
    return { ...(await this.parse()), scope };
  }

  /** For all that is rendered from now on. With `byFlags`, also for every other dbt command. `dir` must last until they have run. */
  async defer(names: DeferredNames, dir: string, byFlags: boolean): Promise<void> {
    const { compiler } = this;
    const dbt = await this.hold();
    await dbt?.defer(names);
    if (dbt && !byFlags) return;
    this.parsedText ??= readText(dbt?.manifestPath ?? compiler.manifestPath) ?? '';
    deferByFlags(compiler.context.setup, this.parsedText, names, dir);
  }

  /** Adds to `compiled` the code of those nodes that it does not have yet, or why they have none. */
  async render(compiled: Compiled, ids: string[]): Promise<void> {
    const { compiler } = this;
    const { manifest } = compiled;
    const nodes = new Map(runnableNodes(manifest).map((node) => [node.unique_id, node]));
    const wanted = ids.filter(
      (id) => nodes.has(id) && nodes.get(id)?.compiled_code == null && !compiled.failures?.has(id),
    );
    if (wanted.length === 0) return;
    const dbt = await this.hold();
    const more = dbt
      ? { ...(await forecast(dbt, compiler.context, compiled, wanted)), invocation: dbt.invocation }
      : codeIn(await compileNodes(compiler, manifest, wanted));
    for (const [id, code] of more.code) {
      const node = nodes.get(id);
      // The hash of the code leaves out the manifest's own `invocation_id`.
      if (node)
        node.compiled_code ??= code.replaceAll(
          more.invocation ?? '\0',
          manifest.metadata.invocation_id ?? '',
        );
    }
    compiled.failures = new Map([...(compiled.failures ?? []), ...(more.failures ?? [])]);
    compiled.reads = new Map([...(compiled.reads ?? []), ...(more.reads ?? [])]);
  }

  async close(): Promise<void> {
    await this.held?.catch(() => {});
    await this.own?.close();
  }

  private hold(): Promise<HeldDbt | undefined> {
    const { compiler, selection } = this;
    const start = async (): Promise<HeldDbt | undefined> =>
      (await compiler.context.hold?.(compiler.context)) ?? (this.own = await compiler.hold(selection));
    return (this.held ??= start());
  }
}

function codeIn(compiled: Compiled): Compiled & { code: Map<string, string>; invocation?: string | null } {
  const { manifest } = compiled;
  const code = runnableNodes(manifest).flatMap(({ unique_id: id, compiled_code: sql }): [string, string][] =>
    sql == null ? [] : [[id, sql]],
  );
  return { ...compiled, code: new Map(code), invocation: manifest.metadata.invocation_id };
}
