import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-KTH73LRR.js";import"./chunk-R27PAYPF.js";import"./chunk-RRQESLE7.js";import{getState}from"./chunk-LGFNN3EP.js";import{
holdsSavedPlan}from"./chunk-32JWTTNO.js";import"./chunk-F26MCTCP.js";import"./chunk-BMOAGLXQ.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-7RGGRHCO.js";
import"./chunk-IZVZZ5HO.js";import"./chunk-3OGFOJUN.js";import"./chunk-TTHDEA6I.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";import"./chunk-SKVCTZKY.js";
import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
