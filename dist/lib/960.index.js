export const id = 960;
export const ids = [960];
export const modules = {

/***/ 54960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s3Store: () => (/* binding */ s3Store)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53711);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _document_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68147);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93106);





const REQUEST_LIMIT_MS = 60_000;
/** The document on which a server's conditional writes are tried out. */
const PROBE = '_conditional_writes';
const NEEDS_CONDITIONS = 'Use a store that supports conditional writes (If-Match and If-None-Match).';
const FIXES = {
    NoSuchBucket: 'Create the bucket, or correct its name.',
    CredentialsProviderError: 'Give the job AWS credentials, such as with aws-actions/configure-aws-credentials.',
    // Without ListBucket, S3 answers "denied" for a state that does not exist yet.
    AccessDenied: 'Allow s3:GetObject, s3:PutObject and s3:DeleteObject on that prefix, and s3:ListBucket on the bucket.',
    NotImplemented: NEEDS_CONDITIONS,
    ExpiredToken: 'Give the job credentials that outlast its build: raise role-duration-seconds of aws-actions/configure-aws-credentials.',
};
function statusOf(error) {
    return error instanceof _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}
function isTransient(error) {
    const status = statusOf(error);
    if (status === undefined)
        return error.name !== 'CredentialsProviderError';
    return [408, 429, 500, 502, 503, 504].includes(status);
}
function isAbsent(error) {
    return error.name === 'NoSuchKey';
}
function isConflict(error) {
    // 409 means that another conditional write to the key was under way.
    return isAbsent(error) || error.name === 'NotFound' || statusOf(error) === 412 || statusOf(error) === 409;
}
function clientFromEnvironment() {
    // The SDK otherwise prints a notice on Node 20 at every start.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
    const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_REGION, AWS_DEFAULT_REGION, AWS_PROFILE } = process.env;
    return new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.S3Client({
        region: AWS_REGION || AWS_DEFAULT_REGION || (AWS_PROFILE ? undefined : 'us-east-1'),
        followRegionRedirects: true,
        // Other S3 servers seldom have a host name per bucket, or AWS's newest checksums.
        forcePathStyle: Boolean(AWS_ENDPOINT_URL || AWS_ENDPOINT_URL_S3),
        requestChecksumCalculation: 'WHEN_REQUIRED',
        maxAttempts: 1,
    });
}
/** Keeps each document in `s3://bucket/prefix/<name>.json`. Its version is the object's ETag. */
function s3Store(address) {
    const [Bucket = '', ...prefix] = address.slice('s3://'.length).split('/');
    if (!Bucket)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('bad-input', `"${address}" names no bucket.`, 'Write state as s3://bucket/prefix.');
    const client = clientFromEnvironment();
    const folder = prefix
        .filter(Boolean)
        .map((part) => `${part}/`)
        .join('');
    const keyOf = (name) => `${folder}${(0,_document_name_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeName */ .a)(name)}.json`;
    const placeOf = (Key) => `s3://${Bucket}/${Key}`;
    /** Undefined when the failure is one of those `expected`. */
    async function attempt(verb, Key, expected, request) {
        try {
            return await (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .withRetries */ .L)(() => request({ abortSignal: AbortSignal.timeout(REQUEST_LIMIT_MS) }), isTransient);
        }
        catch (failure) {
            const error = failure;
            if (expected(error))
                return undefined;
            const fix = FIXES[error.name] ?? "Check the bucket's address, region, credentials and quota.";
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('state-unavailable', `Could not ${verb} the state at ${placeOf(Key)}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`, fix);
        }
    }
    const read = (Key) => attempt('read', Key, isAbsent, async (options) => {
        const { Body, ETag = '' } = await client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.GetObjectCommand({ Bucket, Key }), options);
        return { content: Buffer.from((await Body?.transformToByteArray()) ?? []), version: ETag };
    });
    const put = (Key, Body, version, expected = isConflict) => attempt('write', Key, expected, async (options) => {
        // Some S3 servers let If-Match pass when there is no object at all.
        if (version !== undefined && client.config.forcePathStyle)
            await client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.HeadObjectCommand({ Bucket, Key }), options);
        const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
        // A bucket with Object Lock refuses a write without a checksum.
        const ContentMD5 = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('md5').update(Body).digest('base64');
        const input = { Bucket, Key, Body, ContentType: 'application/json', ContentMD5, ...condition };
        return (await client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.PutObjectCommand(input), options)).ETag ?? '';
    });
    /** Some servers accept the conditions and ignore them. Two jobs would then both think that they hold a claim. */
    async function checkConditions() {
        // A policy may allow only the state's own keys.
        const isRefusal = (error) => isConflict(error) || statusOf(error) === 403;
        const isAccepted = async (version) => (await put(keyOf(PROBE), Buffer.from('{}'), version, isRefusal)) !== undefined;
        // The first write is right to succeed if the object is not there yet.
        if (((await isAccepted()) && (await isAccepted())) || (await isAccepted(`"${'0'.repeat(32)}"`)))
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StatewiseError */ .gN('state-unavailable', `The server of ${placeOf(folder)} ignores conditional writes, so jobs could overwrite each other's state. Nothing of it was written.`, NEEDS_CONDITIONS);
    }
    const listed = (Key) => ({
        encodedName: Key.slice(folder.length, -'.json'.length),
        location: placeOf(Key),
        read: async () => (await read(Key))?.content,
        async remove() {
            await attempt('remove', Key, isAbsent, (options) => client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.DeleteObjectCommand({ Bucket, Key }), options));
        },
    });
    let hasChecked = false;
    return {
        locate: (name) => placeOf(keyOf(name)),
        read: (name) => read(keyOf(name)),
        async replace(name, content, version) {
            if (!hasChecked)
                await checkConditions();
            hasChecked = true;
            return put(keyOf(name), content, version);
        },
        async list() {
            const keys = await attempt('list', folder, () => false, async (options) => {
                const found = [];
                for await (const page of (0,_aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_4__.paginateListObjectsV2)({ client }, { Bucket, Prefix: folder, Delimiter: '/' }, options))
                    found.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
                return found;
            });
            return (keys ?? []).filter((key) => key.endsWith('.json') && key !== keyOf(PROBE)).map(listed);
        },
        close: () => Promise.resolve(client.destroy()),
    };
}


/***/ })

};
