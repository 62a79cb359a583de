import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { cleanEnv, freePort, program, scratchDir, start, until } from './programs.js';

const ACCESS = { accessKeyId: 'statewise', secretAccessKey: 'marked-s3-secret-key' };

/** A real MinIO on loopback, with the bucket `state`. */
export async function startS3() {
  const [dir, port] = [scratchDir('s3'), await freePort()];
  const endpoint = `http://127.0.0.1:${port}`;
  const settings = {
    MINIO_ROOT_USER: ACCESS.accessKeyId,
    MINIO_ROOT_PASSWORD: ACCESS.secretAccessKey,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
    MINIO_CALLHOME_ENABLE: 'off',
  };
  const args = ['server', `${dir}/data`, '--address', `127.0.0.1:${port}`, '--certs-dir', `${dir}/certs`];
  const server = start(program('minio'), args, { env: { ...cleanEnv(), ...settings } });
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    forcePathStyle: true,
    credentials: ACCESS,
    requestChecksumCalculation: 'WHEN_REQUIRED',
  });
  await until(() => client.send(new CreateBucketCommand({ Bucket: 'state' })).catch(() => false), 'MinIO');
  return {
    client,
    port,
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: ACCESS.accessKeyId,
      AWS_SECRET_ACCESS_KEY: ACCESS.secretAccessKey,
    },
    async stop() {
      client.destroy();
      server.child.kill('SIGKILL');
      await server.done;
    },
  };
}

export type S3 = Awaited<ReturnType<typeof startS3>>;
