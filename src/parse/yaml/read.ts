import {
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { checkCharacters, checkTokens, indentInnerLines } from './layout.js';
import { plainScalar } from './scalars.js';
import {
  DEEPEST_NESTING,
  entriesOf,
  isMapping,
  mappingOf,
  MOST_ALIASED_VALUES,
  type Reading,
  ReadingStopped,
  unsure,
} from './values.js';

/** Gives the values that dbt's loader gives, or says that it is unsure. It never calls a document invalid. */
export function readYaml(source: string): Reading {
  let text = source.replace(/\r\n?/g, '\n');
  try {
    checkCharacters(text);
    indentInnerLines(text, (mended) => (text = mended));
    const syntax = syntaxOf(text);
    checkTokens(text);
    return { is: 'read', value: new Values(text).of(syntax, 0) };
  } catch (error) {
    if (!(error instanceof ReadingStopped)) throw error;
    const { why } = error;
    if ('excess' in why) return { is: 'too-large', excess: why.excess };
    return { is: 'unsure', line: text.slice(0, why.offset).split('\n').length, cause: why.cause };
  }
}

/** The library's own messages may quote the document, and these of its codes say little. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  MULTILINE_IMPLICIT_KEY: 'a line without a colon and a space after its key',
  BLOCK_AS_IMPLICIT_KEY: 'a second colon, or a line that is indented too far',
  TAB_AS_INDENT: 'a tab as indentation',
  TAG_RESOLVE_FAILED: 'a tag',
};

/** The library only parses: with this schema, every scalar is text. */
function syntaxOf(text: string): ParsedNode | null {
  const { contents, errors, warnings } = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  for (const { code, pos } of [...errors, ...warnings]) {
    if (code === 'RESOURCE_EXHAUSTION') throw new ReadingStopped({ excess: 'nesting' });
    // dbt needs no space between a closing quote or bracket and a comment.
    const isCloseComment = code === 'MISSING_CHAR' && /^["'\]}]#/.test(text.slice(pos[0] - 1, pos[0] + 1));
    if (isCloseComment) continue;
    if (/^.*\u00a0/.test(text.slice(pos[0]))) unsure(pos[0], 'a no-break space');
    unsure(pos[0], CAUSES[code] ?? code.toLowerCase().replaceAll('_', ' '));
  }
  return contents === null || !isScalar(contents) || (contents.source === '' && contents.type === 'PLAIN')
    ? contents
    : unsure(contents.range[0], 'text in place of a dictionary');
}

interface Anchored {
  value: unknown;
  /** How many values it holds, and how deep they go, once its aliases are written out. */
  size: number;
  height: number;
}

class Values {
  /** An anchor has no value yet while its own node is being read. */
  private readonly anchors = new Map<string, Anchored | undefined>();
  private count = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(private readonly text: string) {}

  of(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    if (isAlias(node)) return this.alias(node.source, node.range[0], depth);
    if (!node.anchor) return this.content(node, depth);
    if (this.anchors.has(node.anchor)) unsure(node.range[0], 'an anchor that is defined twice');
    this.anchors.set(node.anchor, undefined);
    const [count, deepest] = [this.count, this.deepest];
    this.deepest = depth;
    const value = this.content(node, depth);
    this.anchors.set(node.anchor, { value, size: this.count - count, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private add(size: number, depth: number): void {
    this.count += size;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > DEEPEST_NESTING) throw new ReadingStopped({ excess: 'nesting' });
  }

  private alias(name: string, offset: number, depth: number): unknown {
    if (!this.anchors.has(name)) unsure(offset, 'an alias without an anchor');
    const anchored = this.anchors.get(name);
    if (!anchored) throw new ReadingStopped({ excess: 'cycle' });
    this.aliased += anchored.size;
    if (this.aliased > MOST_ALIASED_VALUES) throw new ReadingStopped({ excess: 'aliases' });
    this.add(anchored.size, depth + anchored.height);
    return anchored.value;
  }

  private content(node: ParsedNode, depth: number): unknown {
    this.add(1, depth);
    if (isSeq(node)) return node.items.map((item) => this.of(item, depth + 1));
    if (isMap(node)) return this.mapping(node, depth + 1);
    return isScalar(node) ? scalarOf(node, this.text) : unsure(node.range[0], 'this syntax');
  }

  /** Merged entries come first, so that the mapping's own win; of merged mappings, the earlier wins. */
  private mapping(node: YAMLMap.Parsed, depth: number): Record<string, unknown> {
    let merged: unknown[] | undefined;
    const own: [unknown, unknown][] = [];
    for (const { key, value } of node.items) {
      if (!isScalar(key) || key.range[0] === key.range[1])
        return unsure(node.range[0], 'a key that is not text');
      const written = this.text.slice(key.range[0], key.range[1] + LONGEST_KEY);
      const length = key.range[1] - key.range[0];
      if (
        length > LONGEST_KEY ||
        written.slice(0, length).includes('\n') ||
        !/^ *[:,}]/.test(written.slice(length))
      )
        unsure(key.range[0], 'a key that is long, or far from its colon');
      if (key.type === 'PLAIN' && key.source === '<<' && !key.tag && !key.anchor) {
        if (merged) unsure(key.range[0], 'a second "<<" in one mapping');
        merged = [this.of(value, depth)].flat();
        continue;
      }
      const name = this.of(key, depth);
      // In Python, `true`, `1` and `1.0` are the same key.
      if (typeof name === 'object') unsure(key.range[0], 'a key that is not text');
      own.push([name, this.of(value, depth)]);
    }
    const inherited = (merged ?? [])
      .toReversed()
      .flatMap((each) =>
        isMapping(each) ? entriesOf(each) : unsure(node.range[0], 'a "<<" that names no mapping'),
      );
    const entries = [...inherited, ...own];
    const keys = new Set(entries.map(([key]) => key));
    if ((keys.has(true) && keys.has(1)) || (keys.has(false) && keys.has(0)))
      unsure(node.range[0], 'keys that Python takes for the same');
    return mappingOf(entries);
  }
}

/** dbt looks this far for the colon after a key, with room for an anchor. */
const LONGEST_KEY = 200;

function scalarOf({ type, tag, source, range }: Scalar.Parsed, text: string): unknown {
  if (type?.startsWith('BLOCK') && range[2] >= text.trimEnd().length && !text.endsWith('\n')) {
    if (/\n[ \t]*$/.test(text)) unsure(range[0], 'a block of text that ends in a line of spaces');
    // The library adds the line break that the document's last line lacks, and dbt does not.
    return source.replace(/\n$/, '');
  }
  if (type !== 'PLAIN' || tag) return source;
  const value = plainScalar(source);
  return value === undefined ? unsure(range[0], 'a rare kind of value') : value;
}
