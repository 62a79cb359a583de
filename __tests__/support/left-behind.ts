import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, inflateRawSync } from 'node:zlib';

/** The path and the text of each file. */
export function filesUnder(dir: string) {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) => join(dir, name));
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => `${path}: ${readFileSync(path, 'utf8')}`);
}

/** With each compile cache, outline and list of columns in it unpacked. */
export const unzipped = (text: string) =>
  text.replace(/"([A-Za-z\d+/]{8,}={0,2})"/g, (whole, data) => {
    try {
      return (data.startsWith('H4sI') ? gunzipSync : inflateRawSync)(Buffer.from(data, 'base64')).toString();
    } catch {
      return whole;
    }
  });
