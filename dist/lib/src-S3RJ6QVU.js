import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{Gaxios,GaxiosError,GaxiosInterceptorManager,instance,request}from"./chunk-XCV7WV7C.js";import"./chunk-HDFES4JB.js";import"./chunk-5EDSCTC2.js";export{Gaxios,GaxiosError,GaxiosInterceptorManager,instance,request};
