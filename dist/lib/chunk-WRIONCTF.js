import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function isRecord(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}function asRecord(value){return isRecord(value)?value:{}}function asText(value){return(typeof value=="string"||
typeof value=="number"||typeof value=="boolean")&&value!==""?String(value):void 0}function withoutFalsy(record){let kept={};for(let key in record)record[key]&&(kept[key]=record[key]);return kept}function omit(record,keys){
let left=new Set(keys);return Object.fromEntries(Object.entries(record).filter(([key])=>!left.has(key)))}function changedKeys(before,after){return Object.keys({...before,...after}).filter(key=>before[key]!==
after[key])}function textsIn(value){return typeof value=="string"?[value]:typeof value=="object"&&value!==null?Object.values(value).flatMap(textsIn):[]}export{isRecord,asRecord,asText,withoutFalsy,omit,changedKeys,textsIn};
