import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{StatewiseError,isRecord,messageOf}from"./chunk-MOQOW2WX.js";import{readdirSync,readFileSync,statSync}from"node:fs";import{join}from"node:path";import tls from"node:tls";var trusted;function trustCompanyCertificates(){let{REQUESTS_CA_BUNDLE,CURL_CA_BUNDLE,NODE_EXTRA_CA_CERTS}=process.env,file=REQUESTS_CA_BUNDLE||CURL_CA_BUNDLE;if(!file||file===NODE_EXTRA_CA_CERTS||file===
trusted)return;let files=NODE_EXTRA_CA_CERTS?[file,NODE_EXTRA_CA_CERTS]:[file],ca=[...tls.rootCertificates,...files.map(readCertificates)];trusted=file;let secureContext,connect=tls.connect,withList=arg=>isRecord(
arg)&&!arg.ca&&!arg.cert&&!arg.secureContext?{...arg,secureContext:secureContext??=tls.createSecureContext({ca})}:arg;tls.connect=(...args)=>connect(...args.map(withList))}function readCertificates(file){
try{return(statSync(file).isDirectory()?readdirSync(file).map(name=>join(file,name)):[file]).filter(each=>statSync(each,{throwIfNoEntry:!1})?.isFile()).map(each=>readFileSync(each,"utf8")).join(`
`)}catch(error){throw new StatewiseError("bad-input",`The certificates in ${file} cannot be read: ${messageOf(error)}`,"Set REQUESTS_CA_BUNDLE, CURL_CA_BUNDLE and NODE_EXTRA_CA_CERTS to PEM files, or \
leave them unset.")}}export{trustCompanyCertificates};
