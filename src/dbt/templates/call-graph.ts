import { groupBy, reachable } from '../../common/graph.js';
import { hashOf, hashText } from '../../common/hash.js';
import { memoized } from '../../common/memoize.js';
import { normalizeTemplate } from '../../parse/jinja/normal-form.js';
import { adapterOf } from '../../warehouse/index.js';
import type { Manifest, ManifestMacro } from '../artifacts/manifest.js';
import { MacroClosure, type Piece, type Settings } from './closure.js';
import { IndirectReach } from './indirect.js';
import { hasJinja, mentionsOf } from './mentions.js';

/** The tested relation is an input of the test. Leaving it out of the template lets thousands of tests share one. */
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
  /** By a hash of a template's text: that of its normal form, which takes long to make. */
  readonly normalHashes: Record<string, string> = {};
  private readonly byName: Map<string, ManifestMacro[]>;
  private readonly packages: Set<string>;
  private readonly builtIn: Set<string>;
  private readonly indirect: IndirectReach;
  private readonly pieces = new Map<string | ManifestMacro, Piece>();
  private readonly closures = new Map<string, MacroClosure>();

  constructor(
    private readonly manifest: Manifest,
    private readonly settings: Settings,
    private readonly earlierHashes: Record<string, string> = {},
  ) {
    const adapter = manifest.metadata.adapter_type;
    const macros = Object.values(manifest.macros);
    this.adapters = [adapter, adapterOf(adapter).macroParent ?? adapter, 'default'];
    this.byName = groupBy(macros, (macro) => macro.name);
    this.packages = new Set(macros.map((macro) => macro.package_name));
    this.builtIn = new Set(['dbt', ...this.adapters.map((name) => `dbt_${name}`)]);
    this.indirect = new IndirectReach(
      {
        macros,
        adapters: this.adapters,
        rootPackage: manifest.metadata.project_name,
        named: (name) => this.byName.get(name) ?? [],
        isPackage: (name) => this.packages.has(name),
        isBuiltIn: (name) => this.builtIn.has(name),
        ofMacro: (macro) => this.macroPiece(macro),
        ofText: (text) => this.piece(text),
        callees: (piece) => this.callees(piece),
      },
      settings,
    );
  }

  /**
   * `macroIds` are macros known to be called, besides those that the texts name. `otherTexts` are
   * rendered too, but count only as indirect.
   */
  closure(texts: string[], macroIds: string[] = [], otherTexts: string[] = []): MacroClosure {
    const start = [
      ...texts.map((text) => this.piece(text.replace(TESTED_RELATION, '$1()'))),
      ...macroIds.flatMap((id) => this.macroPiece(this.manifest.macros[id])),
    ];
    const others = otherTexts.map((text) => this.piece(text));
    const key = [...start, ...others].map(({ id }) => id).join();
    let closure = this.closures.get(key);
    if (!closure) {
      const pieces = [...reachable(start, (piece) => this.callees(piece))];
      closure = new MacroClosure(pieces, this.settings, () => this.indirect.of(pieces, others));
      this.closures.set(key, closure);
    }
    return closure;
  }

  private callees(piece: Piece): Piece[] {
    return (piece.callees ??= this.calledBy(piece));
  }

  /** The macros that name a node's relation. */
  namers(): MacroClosure {
    const ids = ['database', 'schema', 'alias'].flatMap((part) =>
      this.macroIdsNamed(`generate_${part}_name`),
    );
    return this.closure([], ids);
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
      const isOwn = !(macro && this.builtIn.has(macro.package_name));
      const hash = memoized((isQuery?: boolean) => this.normalHash(text, isQuery === true));
      piece = { id: this.pieces.size, text, macro, mentions: mentionsOf(text), isOwn, hash };
      this.pieces.set(key, piece);
    }
    return piece;
  }

  private normalHash(text: string, isQuery: boolean): string {
    const dialect = this.manifest.metadata.adapter_type;
    const key = hashText(`${dialect} ${isQuery} ${text}`);
    return (this.normalHashes[key] ??=
      this.earlierHashes[key] ?? hashOf(normalizeTemplate(text, dialect, isQuery)));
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
    const templated = values.filter((value): value is string => typeof value === 'string' && hasJinja(value));
    return [...macros.flatMap((each) => this.macroPiece(each)), ...templated.map((text) => this.piece(text))];
  }
}
