import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var StatewiseError=class extends Error{constructor(code,message,fix){super(message);this.code=code;this.fix=fix}code;fix},StoreAway=class extends StatewiseError{constructor(message,fix){super("state-u\
navailable",message,fix)}},PasswordRefused=class extends StatewiseError{constructor({message,fix}){super("warehouse-unreachable",message,fix)}};function exitCodeOfError(error){return codeOf(error)==="\
check-failed"?1:2}function messageOf(error){return error instanceof AggregateError&&!error.message?messageOf(error.errors[0]):typeof error=="object"&&error!==null&&"message"in error?String(error.message):
String(error)}function codeOf(error){return typeof error=="object"&&error!==null&&"code"in error?String(error.code):void 0}function cancelled(){return new StatewiseError("cancelled","The run was cance\
lled.","Run it again: what had finished is kept.")}export{StatewiseError,StoreAway,PasswordRefused,exitCodeOfError,messageOf,codeOf,cancelled};
