import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-FZYXTXFE.js")).main(process.argv.slice(2))}async function action(){await(await import("./main-OFELDFJN.js")).main()}async function post(){
await(await import("./post-P4JRPORG.js")).post()}async function renewClaim(){await(await import("./claim-renewer-ICBLFZY7.js")).renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,post,renewClaim};
