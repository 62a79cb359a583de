// This version of the package has no types of its own.
declare module 'wrap-ansi' {
  export default function wrapAnsi(text: string, columns: number, options?: { hard?: boolean }): string;
}
