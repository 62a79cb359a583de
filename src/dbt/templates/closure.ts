import { hashOf } from '../../common/hash.js';
import { exactText } from '../../parse/yaml/values.js';
import type { ManifestMacro } from '../artifacts/manifest.js';
import { ANY_NAME, type Mentions } from './mentions.js';

/** What templates can read besides the project's files. */
export interface Settings {
  vars: Map<string, unknown[]>;
  env: NodeJS.ProcessEnv;
  /** dbt's `target`. */
  target: Record<string, unknown>;
  /** The `dispatch` config of `dbt_project.yml`. */
  dispatch?: unknown;
}

/** A text of Jinja: a model, a hook, a macro, or the value of a var. */
export interface Piece {
  id: number;
  text: string;
  macro?: ManifestMacro;
  mentions: Mentions;
  /** False for dbt's own macros. No hash follows those, so that an upgrade of dbt alone rebuilds nothing. */
  isOwn: boolean;
  /** Ignores comments and layout. With `isQuery`, it also ignores the case of keywords, and optional words. */
  hash(isQuery?: boolean): string;
  /** What it calls by name. The call graph fills this in on first use. */
  callees?: Piece[];
}

/** What templates may reach by names that they compute, or through members of the context that we do not model. */
export interface Indirect {
  /** The macros and texts that they may call in that way. */
  closure: MacroClosure;
  /** Changes with those, and with the settings that they may read in that way. */
  hash: string;
  /** They may read any property of any node too. */
  isUnbounded: boolean;
  /** They may read an environment variable that no text names. */
  readsUnnamedEnv: boolean;
}

/** Some templates together with all that they may call. */
export class MacroClosure {
  /** The project's and packages' macros among them. */
  readonly macros: ManifestMacro[] = [];
  /** Their texts, without dbt's own macros. */
  readonly texts: string[] = [];
  private readonly words = new Set<string>();
  private normalHash?: string;
  private hashAsQuery?: string;
  private found?: { indirect: Indirect | undefined };

  constructor(
    readonly pieces: Piece[],
    private readonly settings: Settings,
    private readonly findIndirect?: () => Indirect | undefined,
  ) {
    for (const { mentions, macro, text, isOwn } of pieces) {
      if (isOwn) this.texts.push(text);
      if (isOwn && macro) this.macros.push(macro);
      for (const name of mentions.names) this.words.add(name);
      for (const name of mentions.members) this.words.add(name);
    }
  }

  get withIndirect(): MacroClosure[] {
    return this.indirect ? [this, this.indirect.closure] : [this];
  }

  mentions(...names: string[]): boolean {
    return names.some((name) => this.words.has(name));
  }

  /** Its result may differ with the vars or the environment variables of a run. */
  readsValues(): boolean {
    return this.mentions('var', 'env_var');
  }

  all(kind: keyof Mentions): Set<string> {
    const names = new Set<string>();
    for (const { mentions } of this.pieces) for (const name of mentions[kind]) names.add(name);
    return names;
  }

  /** Changes with any edit but comments and layout, and with any setting that they read. */
  get hash(): string {
    return (this.normalHash ??= this.hashWith((piece) => piece.hash()));
  }

  /** As `hash`, for templates that are queries. What a formatter does to their SQL does not change it. */
  get queryHash(): string {
    return (this.hashAsQuery ??= this.hashWith((piece) => piece.hash(!piece.macro)));
  }

  /** What they may reach besides, in ways that only rendering them would settle. Undefined when there is nothing. */
  get indirect(): Indirect | undefined {
    return (this.found ??= { indirect: this.findIndirect?.() }).indirect;
  }

  /** Whether they may run macros that `pieces` does not have. */
  get mayCallMore(): boolean {
    return (
      this.indirect !== undefined && (this.indirect.isUnbounded || this.indirect.closure.pieces.length > 0)
    );
  }

  /** The values of the vars and environment variables that they name. */
  get settingValues(): unknown[] {
    const { vars, env } = this.settings;
    return [
      ...[...this.all('vars')].flatMap((name) => vars.get(name) ?? []),
      ...[...this.all('envVars')].map((name) => env[name]),
    ];
  }

  /** Changes with any edit but comments and layout, and with the vars that they read. */
  get hashWithoutEnv(): string {
    return new MacroClosure(this.pieces, { ...this.settings, env: {} }).hash;
  }

  private hashWith(formOf: (piece: Piece) => string): string {
    const { vars, env, target } = this.settings;
    const own = this.pieces.filter(({ isOwn }) => isOwn);
    if (!this.mentions('var', 'env_var', 'target')) return hashOf(own.map(formOf).sort());
    const named = (kind: keyof Mentions): string[] =>
      [...new Set(own.flatMap(({ mentions }) => [...mentions[kind]]))].sort();
    return hashOf(
      own.map(formOf).sort(),
      named('vars').map((name) => exactText(name === ANY_NAME ? [...vars] : vars.get(name))),
      named('envVars').map((name) => env[name]),
      named('members')
        .filter((name) => name.startsWith('target.'))
        .map((name) => target[name.slice('target.'.length)]),
    );
  }
}
