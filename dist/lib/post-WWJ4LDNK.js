import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-RF5ZBNBD.js";import"./chunk-IFLE5UPX.js";import"./chunk-4YZQ5VHB.js";import{getState}from"./chunk-XUXKWDSO.js";import{
holdsSavedPlan}from"./chunk-DDROXTT3.js";import"./chunk-F26MCTCP.js";import"./chunk-VDGZJXXQ.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-LN7NRQDA.js";
import"./chunk-I4OYLMLI.js";import"./chunk-LLC6X5UC.js";import"./chunk-OOS4NOBA.js";import"./chunk-L3IPF4RG.js";import"./chunk-GUN4FEAZ.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-WRIONCTF.js";import"./chunk-ZOS25NN4.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
