import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-6BNUJJHD.js";import"./chunk-23FT6NPQ.js";import"./chunk-IS3PVVEB.js";import{holdsSavedPlan}from"./chunk-2YX5JUPP.js";
import"./chunk-F26MCTCP.js";import"./chunk-CB62ICCC.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-3FLK3E7H.js";import"./chunk-OAWTHZRJ.js";
import"./chunk-YJF6LIUF.js";import"./chunk-5GN3YRAC.js";import"./chunk-7RQ7V7CX.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
