import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-SDHO6TCL.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-SKNCDDJC.js")).main()}async function action(){
await(await import("./main-7LNVETA5.js")).main()}async function post(){await(await import("./post-WWJ4LDNK.js")).post()}async function renewClaim(){await(await import("./claim-renewer-INJHPVPE.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
