import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-PN43XLDW.js";import"./chunk-FDHSTKQY.js";import"./chunk-5JVZI5SW.js";import{holdsSavedPlan}from"./chunk-OMOTX2FU.js";
import"./chunk-F26MCTCP.js";import"./chunk-S4BBBBEW.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-RPC6SIBB.js";import"./chunk-MG25TJRF.js";
import"./chunk-YJF6LIUF.js";import"./chunk-FGZROMSV.js";import"./chunk-PWXJWT5C.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
