const MOST_NAMES = 5;

export function listOf(names: string[], most = MOST_NAMES): string {
  const unique = [...new Set(names)];
  return unique.length <= most
    ? unique.join(', ')
    : `${unique.slice(0, most).join(', ')} and ${unique.length - most} more`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

export function shortCommit(base: string): string {
  return /^[\da-f]{40,}$/.test(base) ? base.slice(0, 7) : base;
}

export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
