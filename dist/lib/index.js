import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-IHHJCN7T.js")).main(process.argv.slice(2))}async function action(){await(await import("./main-YAJCCKE3.js")).main()}async function post(){
await(await import("./post-54YHS6YR.js")).post()}async function renewClaim(){await(await import("./claim-renewer-GTAMUJQP.js")).renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,post,renewClaim};
