import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-5Z6LUKB5.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-Y5W5TKLQ.js")).main()}async function action(){
await(await import("./main-LKPNHFB6.js")).main()}async function post(){await(await import("./post-QX2HEWLS.js")).post()}async function renewClaim(){await(await import("./claim-renewer-KIEXR4IY.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
