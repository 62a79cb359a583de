import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-2XYX5G72.js")).main(process.argv.slice(2))}async function action(){await(await import("./main-6UCQZJHB.js")).main()}async function post(){
await(await import("./post-XZZNUULJ.js")).post()}async function renewClaim(){await(await import("./claim-renewer-MDZPJQSL.js")).renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,post,renewClaim};
