import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-35CPNCL2.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-CT62CMED.js")).main()}async function action(){
await(await import("./main-IRLTYRIP.js")).main()}async function post(){await(await import("./post-FSHKQ7C2.js")).post()}async function renewClaim(){await(await import("./claim-renewer-ZDFILP3S.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
