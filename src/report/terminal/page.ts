import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { forLog } from '../../common/public-text.js';
import { oneLine, type Paint, unpainted } from '../text.js';

/** How text is laid out for one terminal or log. */
export interface Layout {
  paint: Paint;
  /** In columns. */
  width: number;
  /** No list is shortened. */
  verbose: boolean;
  /** How the user of this program asks for that. */
  verboseSetting: string;
}

/** For output that is not a terminal, and so has no width of its own. */
export const LOG_LAYOUT: Layout = {
  paint: unpainted,
  width: 100,
  verbose: false,
  verboseSetting: '--verbose',
};

type Style = Parameters<Paint>[0];

interface Paragraph {
  indent?: number;
  /** Stands before the first line. The other lines start beneath its end. */
  label?: string;
  labelStyle?: Style;
  style?: Style;
}

const NARROWEST_TEXT = 20;
const LINES_OF_NAMES = 2;

/** Secrets are hidden first, because a secret that is split over two lines would no longer be found. */
function clean(text: string): string {
  return oneLine(forLog(text));
}

/** Collects lines that fit the width. Text is wrapped and never cut; only lists are shortened. */
export class Page {
  private readonly lines: string[] = [];
  private isShortened = false;

  constructor(readonly layout: Layout) {}

  heading(title: string): void {
    this.lines.push('');
    this.paragraph(title, { style: 'bold' });
  }

  blank(): void {
    this.lines.push('');
  }

  /** A word that is wider than the page stays whole, so that a name or a path can be copied. */
  paragraph(text: string, { indent = 0, label = '', labelStyle, style }: Paragraph = {}): void {
    const lead = clean(label);
    const margin = indent + stringWidth(lead);
    this.wrap(clean(text), margin).forEach((line, index) => {
      const start = index === 0 ? ' '.repeat(indent) + this.painted(labelStyle, lead) : ' '.repeat(margin);
      this.lines.push((start + this.painted(style, line)).trimEnd());
    });
  }

  /** A line of code, which keeps its own layout. */
  code(line: string, style?: Style): void {
    this.lines.push(`  ${this.painted(style, line)}`);
  }

  /** As many of the names as fit in two lines, and how many more there are. */
  names(names: string[], options: Paragraph = {}): void {
    const margin = (options.indent ?? 0) + stringWidth(options.label ?? '');
    const first = (count: number): string =>
      names.slice(0, count).join(', ') + (count < names.length ? ` and ${names.length - count} more` : '');
    const fits = (count: number): boolean => this.wrap(clean(first(count)), margin).length <= LINES_OF_NAMES;
    let count =
      this.layout.verbose || (names.length < this.layout.width && fits(names.length)) ? names.length : 1;
    while (count < names.length && fits(count + 1)) count += 1;
    this.isShortened ||= count < names.length;
    if (names.length > 0) this.paragraph(first(count), options);
  }

  /** Two columns: a name, and what there is to say about it. */
  table<T>(title: string, items: T[], most: number, cells: (item: T) => [name: string, text: string]): void {
    if (items.length === 0) return;
    this.heading(title);
    const [shown, rest] = this.split(items, most);
    const rows = shown.map(cells).map(([name, text]) => ({ name: clean(name), text }));
    const widths = rows.map(({ name }) => stringWidth(name)).filter((each) => each <= this.layout.width / 2);
    const column = widths.reduce((widest, each) => Math.max(widest, each), 0);
    for (const { name, text } of rows) {
      const padding = column - stringWidth(name);
      if (padding < 0) this.paragraph(name, { indent: 2 });
      const label = padding < 0 ? ' '.repeat(column + 2) : name + ' '.repeat(padding + 2);
      this.paragraph(text, { indent: 2, label, style: 'dim' });
    }
    if (rest.length > 0) this.paragraph(`and ${rest.length} more`, { indent: 2 });
  }

  /** The items to show and those to leave out. To say "and 1 more" would save no room. */
  split<T>(items: T[], most: number): [shown: T[], rest: T[]] {
    if (this.layout.verbose || items.length <= most + 1) return [items, []];
    this.isShortened = true;
    return [items.slice(0, most), items.slice(most)];
  }

  toString(): string {
    const hint = `Long lists are shortened; ${this.layout.verboseSetting} shows them whole.`;
    const ending = this.isShortened
      ? ['', ...this.wrap(hint, 0).map((line) => this.painted('dim', line))]
      : [];
    return [...this.lines, ...ending].join('\n');
  }

  private wrap(text: string, margin: number): string[] {
    return wrapAnsi(text, Math.max(this.layout.width - margin, NARROWEST_TEXT)).split('\n');
  }

  private painted(style: Style | undefined, text: string): string {
    return style && text ? this.layout.paint(style, text) : text;
  }
}
