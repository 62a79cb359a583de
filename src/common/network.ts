/** The hosts that dbt reaches directly, but that our HTTP client would send through the proxy unless it is told. */
export function withoutProxy(): (string | RegExp)[] {
  const { NO_PROXY, no_proxy: lower, HTTPS_PROXY, https_proxy: lowerHttps } = process.env;
  const hosts = (lower ?? NO_PROXY ?? '')
    .split(',')
    .map((host) => host.trim())
    .filter(Boolean);
  if (hosts.includes('*')) return [/./];
  return [...hosts.map((host) => `.${host}`), ...(HTTPS_PROXY || lowerHttps ? [] : [/^https:/])];
}

/** For a client that goes through a proxy only if it is given one. */
export function proxyFor(url: string): string | undefined {
  const { protocol, hostname, host } = new URL(url);
  const name = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const isDirect = withoutProxy().some((rule) =>
    typeof rule === 'string'
      ? [hostname, host].some((each) => `.${each}`.endsWith(rule.replace(/^[.*]+/, '.')))
      : rule.test(url),
  );
  return isDirect ? undefined : process.env[name] || process.env[name.toUpperCase()];
}
