import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-EFZGAJVT.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-7O7OPYGC.js")).main()}async function action(){
await(await import("./main-RDJFEO5V.js")).main()}async function post(){await(await import("./post-64WMFBAB.js")).post()}async function renewClaim(){await(await import("./claim-renewer-THGMGUWU.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
