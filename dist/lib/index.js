import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-BMEHKXYP.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-W53R6KHQ.js")).main()}async function action(){
await(await import("./main-II3ZWHLQ.js")).main()}async function post(){await(await import("./post-MSRAQKU3.js")).post()}async function renewClaim(){await(await import("./claim-renewer-KFXON7P5.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
