import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-MFBVBRRB.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-D3MFKSFK.js")).main()}async function action(){
await(await import("./main-PWQ7S43Z.js")).main()}async function post(){await(await import("./post-BXGLI6R6.js")).post()}async function renewClaim(){await(await import("./claim-renewer-MAR7IVPR.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
