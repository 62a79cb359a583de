import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-6Z2LSXMV.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-H5GOMHO3.js")).main()}async function action(){
await(await import("./main-MGGN3II3.js")).main()}async function post(){await(await import("./post-KXOMT6X4.js")).post()}async function renewClaim(){await(await import("./claim-renewer-DBMRRQCX.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
