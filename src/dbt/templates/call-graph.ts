import { groupBy, reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { cleanText } from '../../common/text.js';
import { normalizeTemplate } from '../../parse/jinja/normal-form.js';
import { adapterOf } from '../../warehouse/index.js';
import type { Manifest, ManifestMacro } from '../artifacts/manifest.js';
import { ANY_NAME, type Mentions, mentionsOf } from './mentions.js';

/** What templates can read besides the project's files. */
export interface Settings {
  vars: Map<string, unknown[]>;
  env: NodeJS.ProcessEnv;
  /** dbt's `target`. */
  target: Record<string, unknown>;
}

/** A text of Jinja: a model, a hook, a macro, or the value of a var. */
interface Piece {
  id: number;
  text: string;
  macro?: ManifestMacro;
  mentions: Mentions;
  hash: string;
  next?: Piece[];
}

/** Some templates together with all that they may call. */
export class MacroClosure {
  private readonly words = new Set<string>();
  private normalHash?: string;

  constructor(
    private readonly pieces: Piece[],
    private readonly settings: Settings,
  ) {
    for (const { mentions } of pieces) {
      for (const name of mentions.names) this.words.add(name);
      for (const name of mentions.members) this.words.add(name);
    }
  }

  mentions(...names: string[]): boolean {
    return names.some((name) => this.words.has(name));
  }

  all(kind: keyof Mentions): Set<string> {
    return new Set(this.pieces.flatMap(({ mentions }) => [...mentions[kind]]));
  }

  /** The project's and packages' macros among them. */
  get macros(): ManifestMacro[] {
    return this.pieces.flatMap(({ macro, hash }) => (macro && hash ? [macro] : []));
  }

  /** Their texts, without dbt's own macros. */
  get texts(): string[] {
    return this.pieces.filter(({ hash }) => hash).map(({ text }) => text);
  }

  /** Changes with any edit but comments and layout, and with any setting that they read. */
  get hash(): string {
    return (this.normalHash ??= this.hashWith(({ hash }) => hash));
  }

  /** Changes with comments and layout too. */
  get exactHash(): string {
    return this.hashWith(({ text }) => cleanText(text));
  }

  private hashWith(formOf: (piece: Piece) => string): string {
    const { vars, env, target } = this.settings;
    const own = this.pieces.filter(({ hash }) => hash);
    if (!this.mentions('var', 'env_var', 'target')) return hashOf(own.map(formOf).sort());
    const named = (kind: keyof Mentions): string[] =>
      [...new Set(own.flatMap(({ mentions }) => [...mentions[kind]]))].sort();
    return hashOf(
      own.map(formOf).sort(),
      named('vars').map((name) => (name === ANY_NAME ? Object.fromEntries(vars) : vars.get(name))),
      named('envVars').map((name) => env[name]),
      named('members')
        .filter((name) => name.startsWith('target.'))
        .map((name) => target[name.slice('target.'.length)]),
    );
  }
}

/** Which relation a generic test checks counts elsewhere. Without it, thousands of tests share one template. */
const TESTED_RELATION = /(?<=^\{\{ get_where_subquery\()(ref|source)\([^()]*\)/;

/** Their effect is known by name, so what they do inside says nothing about a caller. */
const UNDERSTOOD = new Set([
  'is_incremental',
  'should_full_refresh',
  'should_store_failures',
  'statement',
  'run_query',
]);

/**
 * Finds what a template may call, by name: dbt's own record misses macros that are passed as values,
 * called on a branch not taken, or called from a hook.
 */
export class CallGraph {
  readonly adapters: string[];
  private readonly byName: Map<string, ManifestMacro[]>;
  private readonly packages: Set<string>;
  private readonly builtIn: Set<string>;
  private readonly pieces = new Map<string | ManifestMacro, Piece>();
  private readonly closures = new Map<string, MacroClosure>();

  constructor(
    private readonly manifest: Manifest,
    private readonly settings: Settings,
  ) {
    const adapter = manifest.metadata.adapter_type;
    const macros = Object.values(manifest.macros);
    this.adapters = [adapter, adapterOf(adapter).macroParent ?? adapter, 'default'];
    this.byName = groupBy(macros, (macro) => [macro.name]);
    this.packages = new Set(macros.map((macro) => macro.package_name));
    this.builtIn = new Set(['dbt', ...this.adapters.map((name) => `dbt_${name}`)]);
  }

  /** `macroIds` are macros known to be called, besides those that the texts name. */
  closure(texts: string[], macroIds: string[] = []): MacroClosure {
    const start = [
      ...texts.map((text) => this.piece(text.replace(TESTED_RELATION, '$1()'))),
      ...macroIds.flatMap((id) => this.macroPiece(this.manifest.macros[id])),
    ];
    const key = start.map(({ id }) => id).join();
    let closure = this.closures.get(key);
    if (!closure) {
      closure = new MacroClosure(
        [...reachable(start, (piece) => (piece.next ??= this.calledBy(piece)))],
        this.settings,
      );
      this.closures.set(key, closure);
    }
    return closure;
  }

  macroIdsNamed(name: string): string[] {
    return (this.byName.get(name) ?? []).map((macro) => macro.unique_id);
  }

  private macroPiece(macro: ManifestMacro | undefined): Piece[] {
    if (!macro || (this.builtIn.has(macro.package_name) && UNDERSTOOD.has(macro.name))) return [];
    return [this.piece(macro.macro_sql ?? '', macro)];
  }

  private piece(text: string, macro?: ManifestMacro): Piece {
    const key = macro ?? text;
    let piece = this.pieces.get(key);
    if (!piece) {
      // dbt's own macros have no hash: an upgrade of dbt alone rebuilds nothing.
      const isBuiltIn = macro && this.builtIn.has(macro.package_name);
      const hash = isBuiltIn ? '' : hashOf(normalizeTemplate(text, this.manifest.metadata.adapter_type));
      piece = { id: this.pieces.size, text, macro, mentions: mentionsOf(text), hash };
      this.pieces.set(key, piece);
    }
    return piece;
  }

  private calledBy({ mentions, macro }: Piece): Piece[] {
    const named = (name: string): ManifestMacro[] => this.byName.get(name) ?? [];
    const visible = new Set([...this.builtIn, this.manifest.metadata.project_name, macro?.package_name]);
    const macros = [
      ...[...mentions.names].flatMap(named).filter((each) => !macro || visible.has(each.package_name)),
      ...[...mentions.members].flatMap((member) => {
        const [owner = '', name = ''] = member.split('.');
        return this.packages.has(owner) ? named(name).filter((each) => each.package_name === owner) : [];
      }),
      ...[...mentions.dispatched].flatMap((name) =>
        this.adapters.flatMap((adapter) => named(`${adapter}__${name}`)),
      ),
      ...(macro?.depends_on?.macros ?? []).map((id) => this.manifest.macros[id]),
    ];
    // dbt renders a var's value when it is read.
    const values = [...mentions.vars].flatMap((name) => this.settings.vars.get(name) ?? []);
    const templated = values.filter(
      (value): value is string => typeof value === 'string' && /\{[{%]/.test(value),
    );
    return [...macros.flatMap((each) => this.macroPiece(each)), ...templated.map((text) => this.piece(text))];
  }
}
