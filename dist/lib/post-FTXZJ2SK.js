import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-CB7UUVOD.js";import"./chunk-FQOG3M2C.js";import"./chunk-HHR5WMUX.js";import{holdsSavedPlan}from"./chunk-LUZ57IN3.js";
import"./chunk-F26MCTCP.js";import"./chunk-OZKMRRZU.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-QDJDOD2E.js";import"./chunk-5JFLKH3Q.js";
import"./chunk-VR4EPMYC.js";import"./chunk-EVMEAXQX.js";import"./chunk-PYLEWT3M.js";import"./chunk-JVTKG5LU.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
