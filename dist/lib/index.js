import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-FJ36U227.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-PPDKSEVO.js")).main()}async function action(){
await(await import("./main-DLQAUOA6.js")).main()}async function post(){await(await import("./post-4MMDM56T.js")).post()}async function renewClaim(){await(await import("./claim-renewer-B3PZ3WOW.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
