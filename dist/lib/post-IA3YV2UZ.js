import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-2LCBNN4Q.js";import"./chunk-NU5VCAPQ.js";import"./chunk-CEHIIXZP.js";import{holdsSavedPlan}from"./chunk-FULFAD6M.js";
import"./chunk-F26MCTCP.js";import"./chunk-WF4TPKD6.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-RSDVZBBV.js";import"./chunk-QRIRRQIO.js";
import"./chunk-YJF6LIUF.js";import"./chunk-WU4HWKMW.js";import"./chunk-Z6DK3UDG.js";import"./chunk-V33RRTHP.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
