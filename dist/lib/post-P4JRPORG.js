import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-YZ3BYEJ4.js";import"./chunk-H73V75KB.js";import"./chunk-I2QLH5MF.js";import{holdsSavedPlan}from"./chunk-OTMLAEQU.js";
import"./chunk-F26MCTCP.js";import"./chunk-IY3SAHPL.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-H2UH5TWN.js";import"./chunk-UPTFTLYI.js";
import"./chunk-YJF6LIUF.js";import"./chunk-DSKQ6PAS.js";import"./chunk-6FG6FQ2S.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
