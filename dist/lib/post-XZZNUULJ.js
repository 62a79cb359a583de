import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-RJKF3I5D.js";import"./chunk-5IKS4FNH.js";import"./chunk-IAVBRQSD.js";import{holdsSavedPlan}from"./chunk-WAB5FDQP.js";
import"./chunk-F26MCTCP.js";import"./chunk-QI6YKD5M.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-UVDQ5HLK.js";import"./chunk-CLCJ23VW.js";
import"./chunk-EVMEAXQX.js";import"./chunk-F4FKNCKA.js";import"./chunk-HM7MFN33.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
