import { reachable } from '../../common/graph.js';
import { hashOf } from '../../common/hash.js';
import { wordSet } from '../../common/text.js';
import type { ManifestMacro } from '../artifacts/manifest.js';
import { type Indirect, MacroClosure, type Piece, type Settings } from './closure.js';
import { CONTEXT, isContextMember, JINJA_NAMES } from './context.js';
import { ANY_NAME, hasJinja, MAPPING_METHODS, type Mentions } from './mentions.js';

/** The project's macros, as the call graph knows them. */
export interface Library {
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
interface Beyond {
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
  private readonly beyond = new Map<Piece, Beyond>();
  private everyMacro?: MacroClosure;
  private everyHash?: string;

  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
  ) {}

  of(direct: Piece[], others: Piece[]): Indirect | undefined {
    const { library, settings } = this;
    const all = reachable([...direct, ...others], (piece) => [
      ...library.callees(piece),
      ...this.beyondOf(piece).pieces,
    ]);
    const found = [...all].map((piece) => this.beyondOf(piece));
    const isUnbounded = found.some((each) => each.isUnbounded);
    const readsUnnamedEnv = found.some((each) => each.readsUnnamedEnv);
    // dbt's search order decides which of several implementations runs.
    const order = [...all].some(({ hash, macro }) => hash && macro?.name.includes('__'))
      ? settings.dispatch
      : undefined;
    for (const piece of direct) all.delete(piece);
    const added = [...all].filter(({ hash }) => hash);
    const [vars, target] = (['vars', 'target'] as const).map(
      (kind) => new Set(found.flatMap((each) => each[kind])),
    );
    if (
      !isUnbounded &&
      !readsUnnamedEnv &&
      order == null &&
      added.length === 0 &&
      !vars?.size &&
      !target?.size
    )
      return undefined;

    const closure = new MacroClosure(added, settings);
    const values = (names: Set<string> | undefined, record: Record<string, unknown>): unknown =>
      isUnbounded || names?.has(ANY_NAME)
        ? record
        : [...(names ?? [])].sort().map((name) => [name, record[name]]);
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
    const { library } = this;
    const own = library.macros.filter((macro) => !library.isBuiltIn(macro.package_name));
    return (this.everyMacro ??= new MacroClosure(
      own.flatMap((macro) => library.ofMacro(macro)),
      this.settings,
    ));
  }

  /** Packages read variables that name the CI run, so only the project's own macros count with theirs. */
  private hashOfEveryMacro(): string {
    const closure = this.closureOfEveryMacro();
    const own = closure.pieces.filter(({ macro }) => macro?.package_name === this.library.rootPackage);
    return (this.everyHash ??= hashOf(closure.hashWithoutEnv, new MacroClosure(own, this.settings).hash));
  }

  private beyondOf(piece: Piece): Beyond {
    let beyond = this.beyond.get(piece);
    if (!beyond) {
      // What dbt's own macros do is known by their names.
      beyond = piece.hash ? this.analyse(piece.mentions) : { pieces: [], vars: [], target: [] };
      this.beyond.set(piece, beyond);
    }
    return beyond;
  }

  private analyse({ free, taken, dispatched, strings, members }: Mentions): Beyond {
    const { library } = this;
    const beyond: Beyond = { pieces: [], vars: [], target: [] };
    const add = (macros: ManifestMacro[]): void => {
      for (const macro of macros) beyond.pieces.push(...library.ofMacro(macro));
    };
    for (const name of free) {
      // A bare name is also looked up in the package of the node that is being rendered.
      const macros = library.named(name);
      add(macros);
      const isKnown =
        macros.length > 0 || JINJA_NAMES.has(name) || isContextMember(name) || library.isPackage(name);
      const isLookUp = name === 'context' || name === 'builtins';
      if (!isKnown || (CONTEXT.unbounded.has(name) && !isLookUp)) beyond.isUnbounded = true;
      if (CONTEXT.unnamedSettings.has(name)) beyond.readsUnnamedEnv = true;
      if (name === 'invocation_args_dict') beyond.vars.push(ANY_NAME);
    }
    for (const member of taken) {
      const [owner = '', name = ''] = member.split(/\.(.*)/s);
      const macros = library.named(name);
      if (owner === 'var') beyond.vars.push(name);
      else if (owner === 'env_var') beyond.readsUnnamedEnv = true;
      else if (owner === 'target' && !(members.has(member) && !MAPPING_METHODS.has(name)))
        beyond.target.push(MAPPING_METHODS.has(name) ? ANY_NAME : name);
      else if (owner === 'context' && macros.length > 0) add(macros);
      else if (owner === 'context' || (owner === 'builtins' && !PLAIN_BUILTINS.has(name)))
        beyond.isUnbounded = true;
      else if (
        owner === 'adapter' &&
        (!members.has(member) || (name === 'dispatch' && dispatched.size === 0))
      )
        beyond.isUnbounded = true;
      else if (library.isPackage(owner) && (name === ANY_NAME || MAPPING_METHODS.has(name)))
        add(library.macros.filter((macro) => macro.package_name === owner));
      else if (library.isPackage(owner)) add(macros.filter((macro) => macro.package_name === owner));
    }
    if (dispatched.has(ANY_NAME))
      add(
        library.macros.filter(({ name }) =>
          library.adapters.some((adapter) => name.startsWith(`${adapter}__`)),
        ),
      );
    if (free.has('render'))
      beyond.pieces.push(...[...strings].filter(hasJinja).map((text) => library.ofText(text)));
    return beyond;
  }
}
