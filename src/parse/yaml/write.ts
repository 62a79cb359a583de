import { Document, Scalar, type ScalarTag, visit } from 'yaml';
import { plainScalar } from './scalars.js';
import { entriesOf, isMapping, PythonValue } from './values.js';

/** PyYAML takes a number with an exponent for text unless it has a dot, and spells `.inf` and `.nan` with one. */
function numberText(text: string): string {
  return text.replace(/^(-?\d+)e/, '$1.0e').replace(/inf|nan/, '.$&');
}

const TYPED: ScalarTag = {
  tag: 'tag:statewise,typed',
  default: true,
  identify: (value) => value instanceof PythonValue,
  resolve: (text) => text,
  stringify: ({ value }) => numberText(String(value)),
};

/** YAML that dbt reads back as the same values. */
export function writeYaml(value: unknown): string {
  const document = new Document(withExactKeys(value), {
    customTags: (tags) => [TYPED, ...tags],
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Scalar(_key, node) {
      const { value: text } = node;
      if (typeof text === 'string' && (plainScalar(text) !== text || /[\n\t]/.test(text)))
        node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

function withExactKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withExactKeys);
  if (value instanceof PythonValue) return new Scalar(value);
  if (typeof value === 'number') return new Scalar(new PythonValue('float', String(value)));
  return isMapping(value)
    ? new Map(entriesOf(value).map(([key, item]) => [withExactKeys(key), withExactKeys(item)]))
    : value;
}
