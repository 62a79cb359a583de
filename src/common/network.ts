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
