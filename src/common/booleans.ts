/** The spellings that dbt's own flags and variables accept. */
export function parseBoolean(text: string): boolean | undefined {
  if (/^(true|t|yes|y|on|1)$/i.test(text.trim())) return true;
  return /^(false|f|no|n|off|0)$/i.test(text.trim()) ? false : undefined;
}
