import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-6C5GR5EC.js")).main(process.argv.slice(2))}async function action(){await(await import("./main-3SZVHNSO.js")).main()}async function post(){
await(await import("./post-CTDCGQJQ.js")).post()}async function renewClaim(){await(await import("./claim-renewer-IEFL2XSX.js")).renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,post,renewClaim};
