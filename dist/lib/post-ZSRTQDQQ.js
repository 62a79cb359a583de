import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-QZDQCVEJ.js";import"./chunk-GBIJS3V2.js";import"./chunk-CDPDJCQV.js";import{holdsSavedPlan}from"./chunk-GGMB4D55.js";
import"./chunk-F26MCTCP.js";import"./chunk-JLIPO6Q4.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-VFPENI5P.js";import"./chunk-ABZAECCG.js";
import"./chunk-YJF6LIUF.js";import"./chunk-FWJHBL6R.js";import"./chunk-MGDMIZZ7.js";import"./chunk-C35WWDZS.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
