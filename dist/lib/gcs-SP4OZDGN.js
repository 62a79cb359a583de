import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{objectStore}from"./chunk-BN37Y5BJ.js";import"./chunk-7YDFT26Q.js";import{request}from"./chunk-XCV7WV7C.js";import{require_src}from"./chunk-6NAFIJNT.js";import"./chunk-7MWHATDL.js";
import"./chunk-OSNSKE6U.js";import"./chunk-HDFES4JB.js";import{addSecret,redact}from"./chunk-L3IPF4RG.js";import{withoutProxy}from"./chunk-OFBPGVRZ.js";import"./chunk-SKVCTZKY.js";
import{asRecord,asText,messageOf}from"./chunk-MOQOW2WX.js";import{__toESM}from"./chunk-5EDSCTC2.js";var import_google_auth_library=__toESM(require_src(),1);var NO_CREDENTIALS="Give the job Application Default Credentials, such as with google-github-actions/auth.",FIXES={401:NO_CREDENTIALS,403:"Grant the role Storage Object User on that bucket.",404:"Crea\
te the bucket, or correct its name."},Failed=class extends Error{constructor(message,failure){super(redact(message));this.failure=failure}failure};function refusalOf({status,data},isOfObject){let text=Buffer.
from(data).toString(),message=text.startsWith("{")&&asText(asRecord(asRecord(JSON.parse(text)).error).message)||text,isAbsent=status===404&&isOfObject&&!/bucket does not exist/i.test(message);return new Failed(
`${message.slice(0,300).trim()} (HTTP ${status})`,{status,isAbsent,isConflict:status===412,fix:FIXES[status]})}function openBucket(bucket=""){let emulator=process.env.STORAGE_EMULATOR_HOST,origin=emulator?.
replace(/^(?!https?:)/,"http://").replace(/\/$/,"")||"https://storage.googleapis.com",objects=`storage/v1/b/${encodeURIComponent(bucket)}/o`,auth=new import_google_auth_library.GoogleAuth({scopes:"htt\
ps://www.googleapis.com/auth/devstorage.read_write",projectId:"none",clientOptions:{transporterOptions:{noProxy:withoutProxy()}}});async function signIn(){let headers=await auth.getRequestHeaders().catch(
error=>{let isAway=error instanceof Error&&"config"in error&&!asRecord(error).status;throw new Failed(`signing in failed: ${messageOf(error)}`,{lacksCredentials:!isAway,fix:NO_CREDENTIALS})});return addSecret(
headers.get("authorization")?.replace("Bearer ","")),Object.fromEntries(headers)}async function call(path,options){let response=await request({...options,url:`${origin}/${path}`,headers:{...emulator?{}:
await signIn(),"content-type":"application/json"},responseType:"arraybuffer",noProxy:withoutProxy(),validateStatus:()=>!0}).catch(error=>Promise.reject(new Failed(messageOf(error),{})));if(response.ok)
return response;throw refusalOf(response,path.startsWith(`${objects}/`))}let jsonOf=({data})=>JSON.parse(Buffer.from(data).toString()),pathOf=key=>`${objects}/${encodeURIComponent(key)}`;return{async get(key,signal){
let{data,headers}=await call(pathOf(key),{params:{alt:"media"},signal});return{content:Buffer.from(data),version:headers.get("x-goog-generation")??""}},async put(name,body,version,signal){let params={
uploadType:"media",name,ifGenerationMatch:version??"0"};return jsonOf(await call(`upload/${objects}`,{method:"POST",params,body,signal})).generation},delete:(key,signal)=>call(pathOf(key),{method:"DEL\
ETE",signal}),async list(prefix,signal){let keys=[];for(let next={};next;){let page=jsonOf(await call(objects,{params:{prefix,delimiter:"/",...next},signal}));keys.push(...(page.items??[]).map(({name})=>name)),
next=page.nextPageToken?{pageToken:page.nextPageToken}:void 0}return keys},failureOf:error=>error instanceof Failed?error.failure:{},wrongVersion:emulator?"1":void 0}}function gcsStore(address){return objectStore(
address,"gs://bucket/prefix",openBucket)}export{gcsStore};
