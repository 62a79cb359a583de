import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-XN23A5EM.js")).main(process.argv.slice(2))}async function action(){await(await import("./main-7VWFRK5Z.js")).main()}async function post(){
await(await import("./post-FTXZJ2SK.js")).post()}async function renewClaim(){await(await import("./claim-renewer-LLV3Y5HW.js")).renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,post,renewClaim};
