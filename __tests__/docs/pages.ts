import { readFileSync } from 'node:fs';

export const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8');

/** The cells of each row of the table whose first heading is `first`, without backticks. */
export function tableOf(text: string, first: string) {
  const table = text.split('\n\n').find((block) => block.startsWith(`| ${first} |`));
  if (!table) throw new Error(`No table starts with "${first}".`);
  const rows = table.trim().replaceAll('`', '').split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

/** The first block of code in that language. */
export const blockOf = (text: string, language: string) =>
  text.split(`\`\`\`${language}\n`)[1].split('```')[0];
