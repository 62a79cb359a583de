import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{addSecret,asRecord,asText,settingOf}from"./chunk-JDB7P6NC.js";var HIVE="hive_metastore";function workspaceOf(context){let{target}=context,[,warehouseId,query]=/^\/?sql\/1\.0\/(?:warehouses|endpoints)\/(\w+)\/?(?:\?(.*))?$/.exec(settingOf(context,"http_path")??"")??
[],catalog=(settingOf(context,"catalog","database")??asText(asRecord(target.session_properties)["databricks.catalog"]))?.trim().toLowerCase()??HIVE,[origin,method]=[originOf(target),methodOf(target)];
if(context.unrendered||!origin||!warehouseId||!method||catalog===HIVE)return;let id=new URLSearchParams(query).get("o")??void 0;return id&&method!=="token"?void 0:{origin,warehouseId,id,catalog,method}}
function originOf(target){let host=asText(target.host)?.trim()??"",url=host.includes("://")?host:`https://${host}`;return URL.canParse(url)?new URL(url).origin:void 0}function methodOf(target){return asText(
target.token)?"token":target.auth_type==="env-oidc"||target.auth_type==="file-oidc"?target.auth_type:asText(target.client_secret)?.startsWith("dose")&&!asText(target.azure_client_secret)?"secret":void 0}
function tokenUrlOf(origin){return`${origin}/oidc/v1/token`}function idTokenVariable(){return process.env.DATABRICKS_OIDC_TOKEN_ENV||"DATABRICKS_OIDC_TOKEN"}var GIVEN="STATEWISE_GAVE_DATABRICKS_TOKEN";
async function giveIdTokenToDbt(target,idToken){let[variable,origin]=[idTokenVariable(),originOf(target)],isUsersOwn=process.env[variable]&&!process.env[GIVEN];if(methodOf(target)!=="env-oidc"||!origin||
isUsersOwn)return{};let token=await idToken(process.env.DATABRICKS_TOKEN_AUDIENCE||tokenUrlOf(origin));addSecret(token);let given={[variable]:token,[GIVEN]:"true"};return Object.assign(process.env,given),
given}export{HIVE,workspaceOf,tokenUrlOf,idTokenVariable,giveIdTokenToDbt};
