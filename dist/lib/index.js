import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-5EDSCTC2.js";async function cli(){await(await import("./main-2MVPOOWE.js")).main(process.argv.slice(2))}async function hosted(){await(await import("./hosted-Q4OHCQJM.js")).main()}async function action(){
await(await import("./main-J6BE4QIS.js")).main()}async function post(){await(await import("./post-WP3ZIMP4.js")).post()}async function renewClaim(){await(await import("./claim-renewer-NAKOV7G4.js")).
renewClaim(process.argv[2]??"",Number(process.argv[3]))}export{action,cli,hosted,post,renewClaim};
