export const id = 960;
export const ids = [960];
export const modules = {

/***/ 54960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s3Store: () => (/* binding */ s3Store)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53711);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _document_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68147);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93106);




const REQUEST_LIMIT_MS = 60_000;
const FIXES = {
    NoSuchBucket: 'Create the bucket, or correct its name.',
    CredentialsProviderError: 'Give the job AWS credentials, such as with aws-actions/configure-aws-credentials.',
    // Without ListBucket, S3 answers "denied" for a state that does not exist yet.
    AccessDenied: 'Allow s3:GetObject and s3:PutObject on that prefix, and s3:ListBucket on the bucket.',
    NotImplemented: 'Use a store that supports conditional writes (If-Match and If-None-Match).',
};
function statusOf(error) {
    return error instanceof _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__.S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}
function isTransient(error) {
    const status = statusOf(error);
    if (status === undefined)
        return error.name !== 'CredentialsProviderError';
    return [408, 429, 500, 502, 503, 504].includes(status);
}
function clientFromEnvironment() {
    // The SDK otherwise prints a notice on Node 20 at every start.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
    const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_REGION, AWS_DEFAULT_REGION, AWS_PROFILE } = process.env;
    return new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__.S3Client({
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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('bad-input', `"${address}" names no bucket.`, 'Write state as s3://bucket/prefix.');
    const client = clientFromEnvironment();
    const keyOf = (name) => [...prefix.filter(Boolean), `${(0,_document_name_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeName */ .a)(name)}.json`].join('/');
    const locate = (name) => `s3://${Bucket}/${keyOf(name)}`;
    /** Undefined when the failure is one of those `expected`. */
    async function attempt(verb, name, expected, request) {
        try {
            return await (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .withRetries */ .L)(() => request(AbortSignal.timeout(REQUEST_LIMIT_MS)), isTransient);
        }
        catch (failure) {
            const error = failure;
            if (expected(error))
                return undefined;
            const fix = FIXES[error.name] ?? "Check the bucket's address, region, credentials and quota.";
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StatewiseError */ .gN('state-unavailable', `Could not ${verb} the state at ${locate(name)}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`, fix);
        }
    }
    const isAbsent = (error) => error.name === 'NoSuchKey';
    // 409 means that another conditional write to the key was under way.
    const isConflict = (error) => isAbsent(error) || error.name === 'NotFound' || statusOf(error) === 412 || statusOf(error) === 409;
    return {
        locate,
        read: (name) => attempt('read', name, isAbsent, async (abortSignal) => {
            const { Body, ETag = '' } = await client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__.GetObjectCommand({ Bucket, Key: keyOf(name) }), {
                abortSignal,
            });
            return { content: Buffer.from((await Body?.transformToByteArray()) ?? []), version: ETag };
        }),
        replace: (name, content, version) => attempt('write', name, isConflict, async (abortSignal) => {
            // Some S3 servers let If-Match pass when there is no object at all.
            if (version !== undefined && client.config.forcePathStyle)
                await client.send(new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__.HeadObjectCommand({ Bucket, Key: keyOf(name) }), { abortSignal });
            const condition = version === undefined ? { IfNoneMatch: '*' } : { IfMatch: version };
            const put = new _aws_sdk_client_s3__WEBPACK_IMPORTED_MODULE_3__.PutObjectCommand({
                Bucket,
                Key: keyOf(name),
                Body: content,
                ContentType: 'application/json',
                ...condition,
            });
            return (await client.send(put, { abortSignal })).ETag ?? '';
        }),
        close: () => Promise.resolve(client.destroy()),
    };
}


/***/ })

};
