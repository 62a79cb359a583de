import { reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { wordSet } from '../../common/text.js';
import type { ManifestMacro } from '../artifacts/manifest.js';
import { type Indirect, MacroClosure, type Piece, type Settings } from './closure.js';
import { CONTEXT, isContextMember, JINJA_NAMES } from './context.js';
import { ANY_NAME, hasJinja, MAPPING_METHODS, type Mentions } from './mentions.js';

/** The project's macros, as the call graph knows them. */
export interface MacroIndex {
  macros: ManifestMacro[];
  adapters: string[];
  rootPackage: string;
  named(name: string): ManifestMacro[];
  isPackage(name: string): boolean;
  isBuiltIn(packageName: string): boolean;
  ofMacro(macro: ManifestMacro): Piece[];
  ofText(text: string): Piece;
  callees(piece: Piece): Piece[];
}

/** What one text reaches beyond its literal calls. */
interface IndirectUses {
  pieces: Piece[];
  /** The names of vars, and of the target's keys. ANY_NAME stands for all. */
  vars: string[];
  target: string[];
  isUnbounded?: boolean;
  readsUnnamedEnv?: boolean;
}

/** `builtins.ref(...)` and the like are the same calls as without `builtins`. */
const PLAIN_BUILTINS = wordSet('ref source function config');

/**
 * The call graph follows literal calls. This gives the safe answer for everything else: the smallest set
 * of macros and settings that is sure to hold what a template reaches.
 */
export class IndirectReach {
  private readonly uses = new Map<Piece, IndirectUses>();
  private everyMacro?: MacroClosure;
  private everyHash?: string;

  constructor(
    private readonly index: MacroIndex,
    private readonly settings: Settings,
  ) {}

  of(direct: Piece[], others: Piece[]): Indirect | undefined {
    const { index, settings } = this;
    const all = reachable([...direct, ...others], (piece) => [
      ...index.callees(piece),
      ...this.usesOf(piece).pieces,
    ]);
    const found = [...all].map((piece) => this.usesOf(piece));
    const isUnbounded = found.some((each) => each.isUnbounded);
    const readsUnnamedEnv = found.some((each) => each.readsUnnamedEnv);
    // dbt's search order decides which of several implementations runs.
    const order = [...all].some(({ isOwn, macro }) => isOwn && macro?.name.includes('__'))
      ? settings.dispatch
      : undefined;
    for (const piece of direct) all.delete(piece);
    const added = [...all].filter(({ isOwn }) => isOwn);
    const vars = new Set(found.flatMap((each) => each.vars));
    const target = new Set(found.flatMap((each) => each.target));
    if (!isUnbounded && !readsUnnamedEnv && order == null && added.length + vars.size + target.size === 0)
      return undefined;

    const closure = new MacroClosure(added, settings);
    const values = (names: Set<string>, record: Record<string, unknown>): unknown =>
      isUnbounded || names.has(ANY_NAME) ? record : [...names].sort().map((name) => [name, record[name]]);
    const hash = hashOf(
      closure.hash,
      isUnbounded && this.hashOfEveryMacro(),
      values(vars, Object.fromEntries(settings.vars)),
      values(target, settings.target),
      order,
    );
    return {
      closure: isUnbounded ? this.closureOfEveryMacro() : closure,
      hash,
      isUnbounded,
      readsUnnamedEnv,
    };
  }

  private closureOfEveryMacro(): MacroClosure {
    const { index } = this;
    const own = index.macros.filter((macro) => !index.isBuiltIn(macro.package_name));
    return (this.everyMacro ??= new MacroClosure(
      own.flatMap((macro) => index.ofMacro(macro)),
      this.settings,
    ));
  }

  /** Packages read variables that name the CI run, so only the project's own macros count with theirs. */
  private hashOfEveryMacro(): string {
    const closure = this.closureOfEveryMacro();
    const own = closure.pieces.filter(({ macro }) => macro?.package_name === this.index.rootPackage);
    return (this.everyHash ??= hashOf(closure.hashWithoutEnv, new MacroClosure(own, this.settings).hash));
  }

  private usesOf(piece: Piece): IndirectUses {
    let uses = this.uses.get(piece);
    if (!uses) {
      // What dbt's own macros do is known by their names.
      uses = piece.isOwn ? this.analyse(piece.mentions) : { pieces: [], vars: [], target: [] };
      this.uses.set(piece, uses);
    }
    return uses;
  }

  private analyse({ free, taken, dispatched, strings, members }: Mentions): IndirectUses {
    const { index } = this;
    const uses: IndirectUses = { pieces: [], vars: [], target: [] };
    const add = (macros: ManifestMacro[]): void => {
      for (const macro of macros) uses.pieces.push(...index.ofMacro(macro));
    };
    for (const name of free) {
      // A bare name is also looked up in the package of the node that is being rendered.
      const macros = index.named(name);
      add(macros);
      const isKnown =
        macros.length > 0 || JINJA_NAMES.has(name) || isContextMember(name) || index.isPackage(name);
      const isLookUp = name === 'context' || name === 'builtins';
      if (!isKnown || (CONTEXT.unbounded.has(name) && !isLookUp)) uses.isUnbounded = true;
      if (CONTEXT.unnamedSettings.has(name)) uses.readsUnnamedEnv = true;
      if (name === 'invocation_args_dict') uses.vars.push(ANY_NAME);
    }
    for (const member of taken) {
      const [owner = '', name = ''] = member.split(/\.(.*)/s);
      const macros = index.named(name);
      if (owner === 'var') uses.vars.push(name);
      else if (owner === 'env_var') uses.readsUnnamedEnv = true;
      else if (owner === 'target' && !(members.has(member) && !MAPPING_METHODS.has(name)))
        uses.target.push(MAPPING_METHODS.has(name) ? ANY_NAME : name);
      else if (owner === 'context' && macros.length > 0) add(macros);
      else if (owner === 'context' || (owner === 'builtins' && !PLAIN_BUILTINS.has(name)))
        uses.isUnbounded = true;
      else if (
        owner === 'adapter' &&
        (!members.has(member) || (name === 'dispatch' && dispatched.size === 0))
      )
        uses.isUnbounded = true;
      else if (index.isPackage(owner) && (name === ANY_NAME || MAPPING_METHODS.has(name)))
        add(index.macros.filter((macro) => macro.package_name === owner));
      else if (index.isPackage(owner)) add(macros.filter((macro) => macro.package_name === owner));
    }
    if (dispatched.has(ANY_NAME))
      add(
        index.macros.filter(({ name }) => index.adapters.some((adapter) => name.startsWith(`${adapter}__`))),
      );
    if (free.has('render'))
      uses.pieces.push(...[...strings].filter(hasJinja).map((text) => index.ofText(text)));
    return uses;
  }
}
