import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{isBareOrIn}from"./chunk-PL3KIHJP.js";var BUILT_IN_NAMESPACES=["safe","net","ml","hll_count","kll_quantiles","keys","aead","ai","obj"];function isBuiltIn(parts){return isBareOrIn(BUILT_IN_NAMESPACES,parts)}function completeName(parts,project){
let[name,schema,database=project]=parts.toReversed();return name&&schema&&parts.length<=3?{database,schema,name}:void 0}function isWildcard({name}){return name.endsWith("*")}function viewOf(sql,project){
return{sql,complete:parts=>completeName(parts,project),ownFunction:calls=>Promise.resolve(calls.find(parts=>!isBuiltIn(parts))?.join("."))}}export{BUILT_IN_NAMESPACES,isBuiltIn,completeName,isWildcard,viewOf};
