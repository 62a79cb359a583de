import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-YTEFE5TC.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-MF7CBSIV.js")).main()}async function action(){
await(await import("./main-EUEEX6LE.js")).main()}async function post(){await(await import("./post-I5WFRPOX.js")).post()}async function renewClaim(){await(await import("./claim-renewer-5KJBMV35.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
