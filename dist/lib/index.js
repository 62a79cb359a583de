import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-PNUKK3UH.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-WKQD7IGI.js")).main()}async function action(){
await(await import("./main-DCVUHDTN.js")).main()}async function post(){await(await import("./post-BGX2EF5K.js")).post()}async function renewClaim(){await(await import("./claim-renewer-KIEXR4IY.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
