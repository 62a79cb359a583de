import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import tls from 'node:tls';
import { messageOf, StatewiseError } from './errors.js';
import { isRecord } from './records.js';

let trusted: string | undefined;

/**
 * dbt's adapters trust the certificates that `REQUESTS_CA_BUNDLE` names, and Node does not. The drivers make
 * their own connections, to proxies too, so the file is added for every connection that has no list of its own.
 */
export function trustCompanyCertificates(): void {
  const { REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE, NODE_EXTRA_CA_CERTS } = process.env;
  const file = REQUESTS_CA_BUNDLE || CURL_CA_BUNDLE;
  if (!file || file === NODE_EXTRA_CA_CERTS || file === trusted) return;
  const files = NODE_EXTRA_CA_CERTS ? [file, NODE_EXTRA_CA_CERTS] : [file];
  const ca = [...tls.rootCertificates, ...files.map(readCertificates)];
  trusted = file;
  let secureContext: tls.SecureContext | undefined;
  const connect = tls.connect as (...args: unknown[]) => tls.TLSSocket;
  const withList = (arg: unknown): unknown =>
    isRecord(arg) && !arg.ca && !arg.cert && !arg.secureContext
      ? { ...arg, secureContext: (secureContext ??= tls.createSecureContext({ ca })) }
      : arg;
  tls.connect = (...args: unknown[]) => connect(...args.map(withList));
}

function readCertificates(file: string): string {
  try {
    // Python takes a folder of certificates too.
    const files = statSync(file).isDirectory() ? readdirSync(file).map((name) => join(file, name)) : [file];
    return files
      .filter((each) => statSync(each, { throwIfNoEntry: false })?.isFile())
      .map((each) => readFileSync(each, 'utf8'))
      .join('\n');
  } catch (error) {
    throw new StatewiseError(
      'bad-input',
      `The certificates in ${file} cannot be read: ${messageOf(error)}`,
      'Set REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE and NODE_EXTRA_CA_CERTS to PEM files, or leave them unset.',
    );
  }
}
