/** dbt masks the values of the environment variables and vars whose names start with this. */
export const SECRET_PREFIX = 'DBT_ENV_SECRET';

export function isDbtSecret(name: string): boolean {
  return name.startsWith(SECRET_PREFIX);
}

/** Whether the name of an environment variable suggests that it holds a credential. */
export function looksSecret(name: string): boolean {
  return /SECRET|PASSW|PASSPHRASE|TOKEN|(PRIVATE|API|ACCESS)_KEY/i.test(name);
}
