import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{redact}from"./chunk-L3IPF4RG.js";import{StatewiseError,asText,isRecord}from"./chunk-MOQOW2WX.js";var SHORTEST_MASKED=4,ORDINARY=new RegExp("^(?:\\p{L}{1,7}|\\d{1,5})$","u"),WORD=/[\p{L}\p{N}]+/gu,[OPENS,CLOSES]=["\u2062","\u2063"],MARKS=/[\u2062\u2063]/g,MARKED=/(?:(?:\u2062[^\u2063\n]*\u2063?|(?<=^|\n)[^\u2062\u2063\n]*\u2063)(?:[:\s]*(?=\u2062))?)+(?:[^\u2062\u2063\n]*\u2063)?/g,
names=new Map,hasValues=!1,unsplit=[],publicWords=new Set,withheld=new Set;function addValue(name,value){if(Array.isArray(value)||isRecord(value))for(let item of Object.values(value))addValue(name,item);else if(typeof value==
"string"||typeof value=="number"){hasValues=!0;let lines=String(value).split(/\r?\n/).map(line=>line.trim()).filter(line=>line.length>=SHORTEST_MASKED&&!names.has(line));if(lines.length===0)return;names=
new Map([...names,...lines.map(line=>[line,name])].sort(([a],[b])=>b.length-a.length))}}function hasGivenValues(){return hasValues}function addPublicTexts(texts){unsplit.push(texts)}function wordsOf(text){
return text.toLowerCase().match(WORD)??[]}function isPublicWord(word){for(let texts of unsplit)for(let each of texts().flatMap(wordsOf))publicWords.add(each);return unsplit=[],publicWords.has(word)}function withoutValues(text,stand){
let found=[...names.keys()].filter(value=>text.includes(value));if(found.length===0)return text;let pattern=new RegExp(found.map(value=>value.replace(/\W/g,"\\$&")).join("|"),"g");return text.replace(
pattern,value=>stand(names.get(value)??"",value)??value)}function givenValues(){return[...names.keys()]}function logOnly(text){return text.replace(MARKS,"").replace(/.+/g,line=>OPENS+line+CLOSES)}function forLog(text){
return redact(text).replace(MARKS,"")}function forPublic(text){let unmarked=!text.includes(OPENS)&&!text.includes(CLOSES)?text:text.replace(MARKED,withhold);return withoutValues(redact(unmarked),(name,value)=>ORDINARY.
test(value)||wordsOf(value).every(isPublicWord)?void 0:`<${name}>`)}function withhold(marked){return withheld.add(forLog(marked)),"see the job's log"}function takeWithheld(){let texts=[...withheld];return withheld.
clear(),texts}function maskedCode(code){return withoutValues(redact(code),name=>`<${name}>`)}function checkOfCode({texts=[],hasAsked=!1}){if(!hasValues&&!hasAsked)return()=>!0;let own=new Set([...texts,
...names.values()].flatMap(wordsOf)),isAllowed=word=>/^\d+$/.test(word)?!hasAsked&&(word.length<SHORTEST_MASKED||isPublicWord(word)):isPublicWord(word);return masked=>wordsOf(masked).every(word=>own.has(
word)||isAllowed(word))}import crypto from"node:crypto";function hashText(text){return(crypto.hash?.("sha256",text,"base64url")??crypto.createHash("sha256").update(text).digest("base64url")).slice(0,16)}function hashOf(...values){
return hashText(JSON.stringify(values,hasObject(values)?sortKeys:void 0))}function hasObject(value){return Array.isArray(value)?value.some(hasObject):typeof value=="object"&&value!==null}function sortKeys(_key,value){
return typeof value!="object"||value===null||Array.isArray(value)?value:Object.fromEntries(Object.entries(value).sort(([a],[b])=>a<b?-1:1))}function hexOf(...values){return Buffer.from(hashOf(...values),
"base64url").toString("hex",0,6)}var exact=name=>name,lower=name=>name.toLowerCase(),POSTGRES={nestedComments:!0,nameQuotes:'"',dollarQuotes:"tagged",continuedStrings:!0,customOperators:!0,fold:(name,quoted)=>quoted?name:name.replace(
/[A-Z]+/g,lower)},SPARK={continuedComments:!0,nestedComments:!0,backslashEscapes:!0,nameQuotes:"`",dollarQuotes:"plain",unicodeSpaces:!0,rawStrings:!0,colonPaths:!0,formatPaths:!0,streamReads:!0,reservesNoWords:!0,
quotedPatterns:!0,lateralAliases:!0,fold:lower},GENERIC={unknownSyntax:!0,nameQuotes:'"`',dollarQuotes:"tagged",continuedStrings:!0,customOperators:!0,fold:exact},REDSHIFT={...POSTGRES,backslashEscapes:!0,
arrayPaths:!0,unpivotPaths:!0,caseInFields:!0,foldsUnquotedNames:!0,lateralAliases:!0,fold:lower},DUCKDB={...POSTGRES,unicodeSpaces:!0,shorthandQueries:!0,columnsExpression:!0,prefixAliases:!0,fileReads:!0,
userTypes:!0,quotedClockWords:!0,renamesDuplicates:!0,lateralAliases:!0,settableOrder:!0,implicitLateral:!0,fold:lower},SNOWFLAKE={hasNextvalSuffix:!0,lineComment:"//",backslashEscapes:!0,dollarQuotes:"\
plain",stageLocations:!0,nameQuotes:'"',omittedSchema:"PUBLIC",methodCalls:!0,colonPaths:!0,implicitRecursion:!0,foldsUnquotedNames:!0,lateralAliases:!0,implicitLateral:!0,fold:(name,quoted)=>quoted?name:
name.toUpperCase()},BIGQUERY={lineComment:"#",unicodeSpaces:!0,backslashEscapes:!0,tripleQuotes:!0,nameQuotes:"`",escapesInNames:!0,dotsInQuotedNames:!0,hyphenatedNames:!0,caselessLocalNames:!0,arrayPaths:!0,
implicitAliases:!0,wildcardTables:!0,fold:exact},RULES=new Map([["postgres",{enforcesForeignKeys:!0,...POSTGRES,operatorFunctions:!0,userTypes:!0,inheritedRows:!0,foldsUnquotedNames:!0,callsAsFields:!0}],
["redshift",REDSHIFT],["duckdb",{...DUCKDB,enforcesForeignKeys:!0}],["spark",SPARK],["databricks",SPARK],["snowflake",SNOWFLAKE],["bigquery",BIGQUERY]]);function rulesOf(dialect){return RULES.get(dialect)??
GENERIC}var UTF_8=new TextDecoder("utf-8",{fatal:!0});function decodeText(bytes){try{return UTF_8.decode(bytes)}catch{return}}function cleanText(text){let unmarked=text.startsWith("\uFEFF")?text.slice(1):text;
return unmarked.includes("\r")?unmarked.replaceAll(`\r
`,`
`):unmarked}function matchEnd(pattern,text,from){return pattern.lastIndex=from,pattern.test(text)?pattern.lastIndex:from}function wordSet(words){return new Set(words.trim().split(/\s+/))}var EXCERPT_LENGTH=80;
function excerpt(whole){let text=redact(whole),line=text.slice(0,EXCERPT_LENGTH).replace(/\s+/g," ");return text.length>EXCERPT_LENGTH?`${line}\u2026`:line}function parseBoolean(text){return/^(true|t|yes|y|on|1)$/i.
test(text.trim())?!0:/^(false|f|no|n|off|0)$/i.test(text.trim())?!1:void 0}var Code=class{constructor(source,tokens,rules){this.source=source;this.rules=rules;this.tokens=tokens.filter(token=>token.kind!=="hint"),this.keys=this.tokens.map(({kind,text})=>kind==="word"?text.toLowerCase():
kind==="symbol"?text:"")}source;rules;tokens;keys;brackets;get around(){return(this.brackets??=matchBrackets(this.keys)).around}get length(){return this.tokens.length}key(at){return at<0?"":this.keys[at]??
""}kind(at){return at<0?void 0:this.tokens[at]?.kind}text(at){return this.tokens[at]?.text??""}closer(at){return(this.brackets??=matchBrackets(this.keys)).closers[at]??this.length}skip(at,...words){for(let offset=0;offset<
words.length;offset++)if(this.key(at+offset)!==words[offset])return at;return at+words.length}touchesPrevious(at){let previous=this.tokens[at-1];return previous!==void 0&&previous.start+previous.text.
length===this.tokens[at]?.start}slice(first,last){let end=this.tokens[last];return this.source.slice(this.tokens[first]?.start,end&&end.start+end.text.length)}lineOf(at){return this.source.slice(0,this.
tokens[at]?.start).split(`
`).length}isField(at){let previous=this.key(at-1);return previous==="."||previous===":"&&this.rules.colonPaths===!0}};function matchBrackets(keys){let around=[],closers=new Array(keys.length).fill(keys.
length),open=-1;return keys.forEach((key,at)=>{open>=0&&isCloser(key)&&(closers[open]=at,open=around[open]??-1),around.push(open),isOpener(key)&&(open=at)}),{around,closers}}function indexesFrom(start,end){
let indexes=[];for(let at=start;at<end;at++)indexes.push(at);return indexes}function isOpener(key){return key==="("||key==="["||key==="{"}function isCloser(key){return key===")"||key==="]"||key==="}"}var UNREADABLE=-1,REST_OF_LINE=/[^\n\r]*/y,DOLLAR_TAG=/\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y,NUMBER=/[\d_]*(?:\.(?![A-Za-z_`"])[\d_]*|\.(?=[eE][+-]?\d))?(?:[eE][+-]?\d+)?[\w\u00c0-\u167f\ue000]*/y,
UNICODE_SPACE=/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/,BRACKETED=/\[[^[\]]*\]/y;function isSpace(text,at,rules){let code=text.charCodeAt(at);return code<128?code===32||code>=9&&code<=13:rules.unicodeSpaces===
!0&&UNICODE_SPACE.test(text.charAt(at))}function isDigit(code){return code>=48&&code<=57}function isWordPart(code){return code>=97&&code<=122||code>=65&&code<=90||code===95||code===36||code>127||isDigit(
code)}function wordEnd(text,start,rules){let at=start+1;for(let code=text.charCodeAt(at);isWordPart(code)&&!(code>127&&isSpace(text,at,rules));code=text.charCodeAt(++at));return at}function numberEnd(text,start){
return matchEnd(NUMBER,text,start)}function lineCommentEnd(text,start,rules){let end=matchEnd(REST_OF_LINE,text,start);for(;rules.continuedComments&&text.startsWith(`\\
`,end-1);)end=matchEnd(REST_OF_LINE,text,end+1);return end}function blockCommentEnd(text,start,rules){let depth=1;for(let at=start+2;at<text.length;at++)if(text[at]==="*"&&text[at+1]==="/"){if(--depth===
0)return at+2;at++}else if(text[at]==="/"&&text[at+1]==="*"){if(rules.unknownSyntax)return UNREADABLE;rules.nestedComments&&(depth++,at++)}return UNREADABLE}function quotedEnd(text,start,backslashEscapes,rules){
let quote2=text.charAt(start),triple=quote2.repeat(3),isTriple=rules.tripleQuotes&&quote2!=="`"&&text.startsWith(triple,start);for(let at=start+(isTriple?3:1);at<text.length;at++)if(text[at]==="\\"&&backslashEscapes)
at++;else{if(text[at]!==quote2)continue;if(isTriple){if(text.startsWith(triple,at))return at+3}else if(text[at+1]===quote2)at++;else return at+1}return UNREADABLE}function undisputedQuotedEnd(text,start,rules){
let end=quotedEnd(text,start,!1,rules);return end===quotedEnd(text,start,!0,rules)?end:UNREADABLE}function dollarQuotedEnd(text,start,rules){let tag=text.slice(start,matchEnd(DOLLAR_TAG,text,start));if(!tag||
!rules.dollarQuotes||rules.dollarQuotes==="plain"&&tag!=="$$")return start;let close=text.indexOf(tag,start+tag.length);return close<0?UNREADABLE:close+tag.length}function locationEnd(text,start,rules){
let at=start;for(;at!==UNREADABLE&&at<text.length&&!isSpace(text,at,rules)&&!",;()'".includes(text.charAt(at));)at=text[at]==='"'?quotedEnd(text,at,!1,rules):at+1;return at}function bracketedNameEnd(text,start){
let name=text.slice(start,matchEnd(BRACKETED,text,start));return!name||/\(\s*(?:select|with)\b/i.test(name)?start:leavesSomethingOpen(name)||name.includes("--")?UNREADABLE:start+name.length}function leavesSomethingOpen(text){
return text.includes("/*")||[..."'\"`"].some(quote2=>text.split(quote2).length%2===0)}function operatorRunEnd(text,start,rules){let at=start;for(;at<text.length&&"+-*/<>=~!@#%^&|?".includes(text.charAt(
at))&&!(at>start&&(startsLineComment(text,at,rules)||text.startsWith("/*",at)));)at++;return at}function startsLineComment(text,at,rules){return text.startsWith("--",at)||rules.lineComment!==void 0&&text.
startsWith(rules.lineComment,at)}var STRING_PREFIX=/^(?:[benrux]|rb|br)$/i,URL_SCHEME=/^(?:file|s3|gcs|azure)$/i;function scan(text,rules){return new Scanner(text,rules).run()}var Scanner=class{constructor(text,rules){this.text=text;
this.rules=rules}text;rules;tokens=[];at=0;sawBreak=!1;breakMatters=!1;signsEnd=0;lastStringHadEscapes=!1;run(){for(;this.at<this.text.length;)if(this.at=this.step(),this.at===UNREADABLE)return;return this.
tokens}step(){let{text,at,rules}=this,char=text.charAt(at);if(isSpace(text,at,rules))return(char===`
`||char==="\r")&&(this.sawBreak=!0),at+1;if(char===","||char==="("||char===")"||char===";")return this.emit("symbol",at+1);if(this.startsNumber())return this.emit("number",numberEnd(text,at));if(char===
"$"){let end=dollarQuotedEnd(text,at,rules);if(end!==at)return this.emit("string",end)}if(isWordPart(text.charCodeAt(at)))return this.word();if(char===".")return this.emit("symbol",at+1);if(char==="'"||
char==='"'||rules.nameQuotes.includes(char))return this.quoted("");if(startsLineComment(text,at,rules))return this.lineComment();if(text.startsWith("/*",at))return this.blockComment();if(char==="@"&&rules.
stageLocations)return this.emit("location",locationEnd(text,at,rules));if(char==="["&&rules.unknownSyntax){let end=bracketedNameEnd(text,at);if(end!==at)return this.emit("quoted",end)}return this.symbol()}startsNumber(){
let{text,at}=this;return text[at]!=="."?isDigit(text.charCodeAt(at)):!(isWordPart(text.charCodeAt(at-1))||text[at-1]==="`")&&isDigit(text.charCodeAt(at+1))}word(){let{text,at,rules}=this,end=wordEnd(text,
at,rules),next=text[end];if(next!=="'"&&next!=='"'&&next!=="&"&&next!==":")return this.emit("word",end);let word=text.slice(at,end);if(next==="'"||next==='"'&&!rules.nameQuotes.includes(next)){if(rules.
unknownSyntax&&/^n?q$/i.test(word))return UNREADABLE;if(STRING_PREFIX.test(word)||rules.unknownSyntax&&word.startsWith("_"))return this.quoted(word)}return rules.continuedStrings&&/^u&['"]/i.test(text.
slice(at,at+3))?this.quoted("u&"):rules.stageLocations&&text.startsWith("://",end)&&URL_SCHEME.test(word)?this.emit("location",locationEnd(text,at,rules)):this.emit("word",end)}quoted(prefix){let{text,
rules}=this,start=this.at+prefix.length,kind=rules.nameQuotes.includes(text.charAt(start))?"quoted":"string";return rules.unknownSyntax?this.emit(kind,undisputedQuotedEnd(text,start,rules)):kind==="qu\
oted"?this.emit(kind,quotedEnd(text,start,rules.escapesInNames===!0,rules)):(this.lastStringHadEscapes=rules.backslashEscapes?!(rules.rawStrings&&/^r$/i.test(prefix)):/^e$/i.test(prefix)||this.continuesString()&&
this.lastStringHadEscapes,this.emit(kind,quotedEnd(text,start,this.lastStringHadEscapes,rules)))}continuesString(){return this.sawBreak&&this.rules.continuedStrings===!0&&this.tokens.at(-1)?.kind==="s\
tring"}lineComment(){let{text,at,rules}=this,end=lineCommentEnd(text,at,rules),comment=text.slice(at,end);return(rules.unknownSyntax?/^--\S/.test(comment):/^#legacysql\s*$/i.test(comment))?at>0&&!isSpace(
text,at-1,rules)&&leavesSomethingOpen(comment)?UNREADABLE:(this.emit("hint",at+comment.trimEnd().length),this.breakMatters=!0,end):end}blockComment(){let{text,at}=this,end=blockCommentEnd(text,at,this.
rules);if(end===UNREADABLE)return end;let comment=text.slice(at,end);return comment[2]==="+"||this.rules.unknownSyntax&&/^\/\*M?!/.test(comment)?this.emit("hint",end):comment.includes(`
`)?this.breakMatters&&!this.sawBreak?UNREADABLE:(this.sawBreak=!0,end):end}symbol(){let{text,at,rules}=this;if(text.startsWith("::",at)||text.startsWith(":=",at))return this.emit("symbol",at+2);if(at<
this.signsEnd)return this.emit("symbol",at+1);let run=text.slice(at,operatorRunEnd(text,at,rules)),length=run.length;if(length>1&&!(rules.customOperators&&/[~!@#%^&|?]/.test(run))){for(;length>1&&"+-".
includes(run.charAt(length-1));)length--;this.signsEnd=at+run.length}let end=this.emit("symbol",at+Math.max(length,1));return rules.unknownSyntax&&/#|\/\//.test(run)&&(this.breakMatters=!0),end}emit(kind,end){
if(end===UNREADABLE)return end;let text=this.text.slice(this.at,end),afterBreak=this.sawBreak&&this.breakMatters||kind==="string"&&this.continuesString();return this.sawBreak&&(this.breakMatters=!1),this.
breakMatters&&text.includes(`
`)?UNREADABLE:(this.sawBreak=!1,this.tokens.push({kind,text,start:this.at,afterBreak}),end)}};var FROM_IS_AN_ARGUMENT=wordSet("extract substring substr trim overlay position date_part"),AFTER_FROM_FIRST=wordSet("over ignore respect"),BEFORE_A_QUERY=wordSet("( ) ; , => as union intersect except\
 all distinct"),NOT_A_NAME=wordSet("select with from where values as null true false"),AFTER_A_FROM_ITEM=wordSet(`join inner left right full cross natural on using group order having
  qualify window limit union intersect except for tablesample pivot unpivot`);function isFromClause(code,at,bracket){let before=code.key(at-1),after=code.key(at+1);return FROM_IS_AN_ARGUMENT.has(code.
key(bracket-1))&&code.key(bracket+1)!=="select"||before==="values"&&code.key(at-2)==="for"?!1:before==="distinct"?code.key(at-2)!=="is"&&code.key(at-2)!=="not":after==="first"||after==="last"?!(before===
")"&&AFTER_FROM_FIRST.has(code.key(at+2))):before!=="system_time"&&after!==","&&after!==":"&&after!=="from"&&after!==")"}function isJoin(code,at){let before=code.key(at-1);return code.key(at)==="apply"?
before==="cross"||before==="outer":before!=="as"&&before!=="array"}function isShorthandQuery(code,at){let isTable=code.key(at)==="table";return!isTable&&!code.rules.shorthandQueries||at>0&&!BEFORE_A_QUERY.
has(code.key(at-1))?!1:code.key(at+1)!=="("?mayBeName(code,at+1)||!isTable&&code.kind(at+1)==="string":!isTable&&code.key(code.closer(at+1)+1)==="on"&&code.key(at-1)!==")"}function mayBeName(code,at){
return code.kind(at)==="quoted"||code.kind(at)==="word"&&!NOT_A_NAME.has(code.key(at))}function isAlias(code,at){return mayBeName(code,at)&&!AFTER_A_FROM_ITEM.has(code.key(at))}function endsFromList(code,at){
switch(code.key(at)){case"where":case"by":case"returning":case"|>":return!0;case"set":return mayBeName(code,at+1)||code.key(at+1)==="(";case"window":return code.key(at+2)==="as";case"view":return code.
key(at-1)==="lateral";case"update":case"share":return code.key(at+1)==="of";default:return!1}}function fromItemPrefix(code,at){let{prefixAliases,streamReads,unpivotPaths}=code.rules,next=code.key(at+1);
if(prefixAliases&&next===":")return 2;switch(code.key(at)){case"lateral":return 1;case"only":return code.rules.customOperators&&next!=="."?1:0;case"rows":return next==="from"?2:0;case"table":return next===
"("&&code.key(at+3)==="("?1:0;case"stream":return streamReads&&(next==="("||[".","("].includes(code.key(at+2)))?1:0;case"unpivot":return unpivotPaths?1:0;default:return 0}}var KEYWORDS=wordSet(`
  abort absolute access action add admin after aggregate all also alter always analyse analyze and anti
  any approx array as asc asof assertion assignment asymmetric at attach attribute authorization backward
  before begin between bigint binary bit boolean both by cache call called cascade cascaded case cast
  catalog centuries century chain char character characteristics check checkpoint class close cluster
  coalesce collate collation column columns comment comments commit committed compression concurrently
  configuration conflict connect connection constraint constraints content continue conversion copy cost
  create cross csv cube current current_catalog current_date current_role current_schema current_time
  current_timestamp current_user cursor cycle data database day days deallocate dec decade decades decimal
  declare default defaults deferrable deferred definer delete delimiter delimiters depends desc describe
  destroy detach dictionary disable discard disconnect distance distinct distribute div do document domain
  double drop each else enable encoding encrypted end enum error escape event exact except exclude
  excluding exclusive execute exists explain export export_state extension extensions external extract
  false family fetch filter first float following for force foreign forward freeze from full function
  functions generated glob global grant granted group grouping grouping_id groups handler having header
  hold hour hours identity if ignore ilike immediate immutable implicit import in include including
  increment index indexes inherit inherits initially inline inner inout input insensitive insert install
  instead int integer intersect interval into invoker is isnull isolation isoweek isoyear join json key
  label lambda language large last lateral leading leakproof left level like limit listen load local
  localtime localtimestamp location lock locked logged macro map mapping match match_condition matched
  materialized maxvalue merge method microsecond microseconds millennia millennium millisecond
  milliseconds minus minute minutes minvalue mod mode month months move name names nanosecond nanoseconds
  national natural nchar nearest new next no none not nothing notify notnull nowait null nullif nulls
  numeric object of off offset oids old on only operator option options or order ordinality others out
  outer over overlaps overlay overriding owned owner parallel parser partial partition partitioned passing
  password percent persistent pivot pivot_longer pivot_wider placing plans policy position positional
  pragma preceding precision prepare prepared preserve primary prior privileges procedural procedure
  program publication qualify quarter quarters quote range read real reassign recheck recursive ref
  references referencing refresh regexp register reindex relative release rename repeatable replace
  replica reset resource resources respect restart restrict returning returns revoke right rlike role
  rollback rollup row rows rule sample savepoint schema schemas scope scroll search second seconds secret
  secure security select semi sequence sequences serializable server session session_user set setof sets
  share show signed similar similarity simple skip smallint snapshot some sort sorted source sql stable
  standalone start statement statistics stdin stdout storage stored strict strip struct subscription
  substring summarize symmetric sysid system system_user table tables tablesample tablespace target temp
  template temporary text then ties time timestamp to top trailing transaction transform treat trigger
  trim true truncate trusted try_cast tuple type types unbounded uncommitted unencrypted union unique
  unknown unlisten unlogged unpack unpivot unsigned until update use user using vacuum valid validate
  validator value values varchar variable variadic varying verbose version view views virtual volatile
  week weeks when where whitespace window with within without work wrapper write xml xmlattributes
  xmlconcat xmlelement xmlexists xmlforest xmlnamespaces xmlparse xmlpi xmlroot xmlserialize xmltable xor
  year years yes zone`),NEVER_A_COLUMN=wordSet("select from where and or not in is as on null true false case when then else distinct"),TAKES_AN_OPERAND=wordSet(`select not and or xor is like ilike gl\
ob rlike regexp in between distinct
  all any some over collate zone interval escape to div mod case when then else from prior binary as top by on join`),TYPE_NAMES=wordSet(`int integer bigint smallint tinyint hugeint int64 float float6\
4 double real
  decimal numeric bignumeric number boolean bool string text varchar char date time timestamp timestamptz
  timestamp_ntz timestamp_ltz timestamp_tz datetime interval json uuid bytes blob binary`),TIME_UNITS=wordSet(`year years quarter quarters month months week weeks day days hour hours minute
  minutes second seconds millisecond milliseconds microsecond microseconds dayofweek dayofyear dow doy epoch`);var CLAUSES=wordSet("where having qualify limit offset"),SET_OPERATORS=wordSet("union intersect except minus");function isName(code,at){return code.kind(at)==="word"||code.kind(at)==="quoted"}function isPlainName(code,at){
return isName(code,at)&&!KEYWORDS.has(code.key(at))}function endsOperand(code,at){return code.kind(at)==="symbol"?isCloser(code.key(at)):at>=0&&(!TAKES_AN_OPERAND.has(code.key(at))||code.isField(at))}
function outsideBrackets(code,{start,end}){let indexes=[];for(let at=start;at<end;at=stepOver(code,at))indexes.push(at);return indexes}function stepOver(code,at){return isOpener(code.key(at))?code.closer(
at)+1:at+1}function splitAtCommas(code,span){let commas=outsideBrackets(code,span).filter(at=>code.key(at)===",");return[span.start-1,...commas].map((before,index)=>({start:before+1,end:commas[index]??
span.end})).filter(({start,end})=>start<end)}function isKeywordHere(code,at){return!code.isField(at)&&code.key(at-1)!=="as"}function startsClause(code,at){let[word,next]=[code.key(at),code.key(at+1)];
return code.kind(at)!=="word"||!isKeywordHere(code,at)?!1:word==="from"?isFromClause(code,at,-1):word==="window"?code.key(at+2)==="as":word==="fetch"?next==="first"||next==="next":word==="group"||word===
"order"?next==="by":CLAUSES.has(word)&&code.key(at-1)!=="with"}function clauseAround(code,token,level=code.around[token]??-1){for(let at=token-1;at>level;at--)if((code.key(at)==="select"||startsClause(
code,at))&&code.around[at]===level)return code.key(at);return""}function isSetOperator(code,at){if(!SET_OPERATORS.has(code.key(at)))return!1;let isModifier=code.key(at-1)==="*",next=code.key(at+1);return isKeywordHere(
code,at)&&!isModifier&&["all","distinct","by","select","values","("].includes(next)}function selectListAt(code,select){let start=code.skip(select+1,"all");code.key(start)==="distinct"&&(start=code.skip(
start+1,"on","(")>start+1?code.closer(start+2)+1:start+1),code.key(start)==="top"&&code.kind(start+1)==="number"&&(start+=2);let at=start;for(;at<code.length&&!endsSelectList(code,at);)at=stepOver(code,
at);let end=Math.min(at,code.length);return{start,end,items:splitAtCommas(code,{start,end}).map(span=>itemOf(code,span))}}function endsSelectList(code,at){let key=code.key(at);return isCloser(key)||key===
";"||key==="select"||startsClause(code,at)||isSetOperator(code,at)}function dottedEnd(code,start){let last=start;for(;code.key(last+1)==="."&&isName(code,last+2);)last+=2;return last+1}function itemOf(code,{
start,end}){let last=end-1,afterName=isName(code,start)?dottedEnd(code,start):start,star=afterName>start&&code.key(afterName)==="."?afterName+1:start;if(code.key(star)==="*")return{start,end,star,value:{
start,end}};if(code.rules.prefixAliases&&code.key(start+1)===":")return{start,end,alias:start,value:{start:start+2,end}};if(last>start+1&&code.key(last-1)==="as"&&isName(code,last))return{start,end,alias:last,
value:{start,end:last-1}};if(last===start||!isPlainName(code,last)||!endsOperand(code,last-1))return{start,end,value:{start,end}};let isCertain=afterName===last||code.kind(last-1)!=="word"||code.key(last-
1)==="end";return{start,end,alias:last,value:{start,end:isCertain?last:end}}}function scanCode(sql,dialect){let source=cleanText(sql),rules=rulesOf(dialect),tokens=scan(source,rules);return tokens&&new Code(source,tokens,rules)}function splitStatements(sql,dialect){let code=scanCode(
sql,dialect);if(code)return statementSpans(code).map(({start,end})=>({verb:code.key(start),text:code.slice(start,end-1)}))}function statementSpans(code){let spans=[];for(let start=0,end=0;end<=code.length;end++)
end<code.length&&code.key(end)!==";"||(end>start&&spans.push({start,end}),start=end+1);return spans}var READING_VERBS=wordSet("select with from ( insert update delete merge create replace copy values \
table");function mayRead({verb}){return READING_VERBS.has(verb)}function isCatalogue(parts){let[name="",schema=""]=parts.toReversed();return/^(information_schema|pg_catalog|sys|system)$/i.test(schema)||
schema===""&&/^(pg|svv|duckdb|sqlite)_/i.test(name)}function mayQueryCatalogue(text){return/\b(?:from|join)\s+(?:\S+\.)?(?:(?:information_schema|pg_catalog|system)\W?\.|(?:pg|svv|duckdb)_\w)/i.test(text)}
var STRING_LITERAL=/^[a-z]*(\$\w*\$|'''|"""|'|")([^]*)\1$/i;function functionBody(statement,dialect){let code=scanCode(statement,dialect);if(!code)return;let as=outsideBrackets(code,{start:0,end:code.
length}).find(at=>code.key(at)==="as");if(as===void 0)return;if(code.kind(as+1)!=="string")return code.slice(as+1,code.length-1);let[,quote2,body]=STRING_LITERAL.exec(code.text(as+1))??[];return quote2===
"'"?body?.replaceAll("''","'"):body}var DOTTED_PART=/^[\w.-]+:[\w-]+|[^.]+/g;function splitName(text,dialect){let code=scanCode(text,dialect);if(!code)return;let name=readName(code,0);return name?.end===code.length?name.parts:void 0}function quoteName(dialect,...parts){
let{nameQuotes,escapesInNames}=rulesOf(dialect),mark=nameQuotes.includes('"')?'"':"`",escaped=part=>escapesInNames?part.replace(/[\\`]/g,"\\$&"):part.replaceAll(mark,mark+mark);return parts.filter(Boolean).
map(part=>mark+escaped(part)+mark).join(".")}function readName(code,start){let{dotsInQuotedNames,hyphenatedNames,omittedSchema,fold}=code.rules,parts=[];for(let at=start;;at++){let text=code.text(at);
if(code.kind(at)==="quoted"){let name=unquote(text);if(!name)return;for(let part of dotsInQuotedNames?name.match(DOTTED_PART)??[]:[name])parts.push(fold(part,!0));at++}else if(code.kind(at)==="word"||
code.kind(at)==="number"&&/^\d+[A-Za-z_]\w*$/.test(text)){let end=hyphenatedNames?hyphenatedEnd(code,at):at+1;parts.push(fold(code.slice(at,end-1),!1)),at=end}else if(text==="."&&parts.length===1&&omittedSchema)
parts.push(omittedSchema);else return;if(code.key(at)!==".")return{parts,end:at}}}function unquote(text){let quote2=text.charAt(0);if(!'"`['.includes(quote2))return;let name=text.slice(1,-1);return name.
includes(quote2)?name.replaceAll(quote2+quote2,quote2):name}function hyphenatedEnd(code,start){let at=start+1;for(;code.key(at)==="-"&&code.touchesPrevious(at)&&code.touchesPrevious(at+1)&&/^\w+$/.test(
code.text(at+1));)at+=2;return at}function nameAt(code,at){return code.text(at).replace(/["`]/g,"").toLowerCase()}function startOfName(code,at){let start=at;for(;code.key(start-1)===".";)start-=2;return start}var TOO_SLOW="it took longer than read-timeout";function rowError(error){return error===TOO_SLOW?error:logOnly(error)}function escapedLiteral(text){return literal(text.replaceAll("\\","\\\\"))}function literal(text){
return`'${text.replaceAll("'","''")}'`}function quote(...parts){return parts.map(part=>`"${part.replaceAll('"','""')}"`).join(".")}function columnList(names2){return names2.map(name=>quote(name)).join(
", ")||"1"}function unreachable(context,cause){return new StatewiseError("warehouse-unreachable",`Could not read the warehouse that ${context.profileFile} names: ${cause}`,`Check that target's setting\
s and credentials; "dbt debug" tests the same connection.`)}function settingOf({target},...keys){return keys.map(key=>asText(target[key])).find(Boolean)}function rowsOf(answer,context){if(answer&&"row\
s"in answer)return answer.rows;throw unreachable(context,answer?.error??"no answer")}function firstRowOf(answer){return answer&&"rows"in answer?answer.rows[0]:void 0}function memoized(compute){let results=new Map;return key=>{let result=results.get(key);return result===void 0&&!results.has(key)&&results.set(key,result=compute(key)),result}}function memoizedWeakly(compute){
let results=new WeakMap;return key=>{let result=results.get(key);return result||results.set(key,result=compute(key)),result}}import{deflateRawSync,inflateRawSync}from"node:zlib";function pack(value){return deflateRawSync(JSON.stringify(value),{level:1}).toString("base64")}function unpack(packed){return JSON.parse(inflateRawSync(
Buffer.from(packed,"base64")).toString())}var ALL_COLUMNS={values:[],allBut:[],names:[]};function hasVolatilePart({rows,columns}){return[rows,...columns].some(({volatile})=>volatile)}function packOutline({uses,rows,columns,needs}){let query=pack(
{rows,columns,needs});return{...packUses(uses,query),query,isVolatile:hasVolatilePart({rows,columns})||void 0}}function packUses(uses,query){let packed=pack(uses);return{uses:packed,hash:hashText(packed+
query)}}var usesOf=memoizedWeakly(({uses})=>unpack(uses)),columnsIn=memoizedWeakly(({list,builds,id})=>{let parts=list?unpack(list):["",id];return Array.from({length:parts.length/2},(_,at)=>[parts[2*at]??
"",parts[2*at+1]??"",builds?.[at]])}),LONGEST_NAME=63;function columnKey(name){let key=name.toLowerCase();return key.length*3<=LONGEST_NAME?key:Buffer.from(key).toString("utf8",0,LONGEST_NAME).replace(
/\uFFFD$/,"")}function mayBeRenamedDuplicate(name){return/[_:]\d+$/.test(name)}function parseRead(read){let mark=read.search(/[.*]/);return{input:parseInt(read,10),column:mark<0?void 0:read.slice(mark+
1)}}function usesValuesOf({values,allBut},column){return values.includes(column)||allBut!==void 0&&!allBut.includes(column)}function projectionOf(columns,use){let keys=columns.map(([name])=>columnKey(name)),isUnclear=new Set(keys).size<keys.length||(use.allBut??[]).some(mayBeRenamedDuplicate),read=columns.filter(([name])=>isUnclear||
usesValuesOf(use,columnKey(name))),ordered=use.allBut?read:read.toSorted(([a],[b])=>a<b?-1:1),present=columns.flatMap(([name])=>use.names.includes(columnKey(name))?name:[]);return{names:ordered.map(([
name])=>name),shape:hashOf(ordered,present.sort(),use.types&&columns)}}function columnsToHash(columns,{without:without3=[]}){return columns.filter(([column])=>!without3.some(name=>name.toLowerCase()===
column.toLowerCase()))}function hashingBy(hasher){return{rowCounts:tables=>countRows(hasher,tables),columnNames:tables=>nameColumns(hasher,tables),checksums:tables=>hashTables(hasher,tables),contents:requests=>hashContents(
hasher,requests)}}async function contentQueries(hasher,requests){let listed=await hasher.columns(requests.map(({relation})=>relation));return requests.flatMap(({relation,uses},index)=>{let columns=listed[index];
if(!columns)return[];let types=new Map(columns),projections=uses.map(use=>projectionOf(columns,use)),lists=new Map(projections.map(({names:names2})=>[hashOf(names2),names2.map(name=>[name,types.get(name)??
""])])),sql=hasher.query(relation,[...lists.values()]),hashes=([count2,...sums])=>projections.map(({names:names2,shape})=>hashOf(shape,count2,sums[[...lists.keys()].indexOf(hashOf(names2))]));return sql?
[{key:relation.key,sql,hashes}]:[]})}async function hashContents(hasher,requests){let queries=await contentQueries(hasher,requests),answers=await hasher.run(queries.map(({sql})=>sql));return new Map(queries.
flatMap((query,index)=>{let row=firstRowOf(answers[index]);return row?[[query.key,{hashes:query.hashes(row),seconds:answers[index]?.seconds}]]:[]}))}async function hashTables(hasher,tables){let listed=await hasher.
columns(tables),queries=tables.flatMap((table,index)=>{let columns=listed[index]&&columnsToHash(listed[index],table),sql=columns&&hasher.query(table,[columns]);return sql?{key:table.key,sql,names:columns.
map(([name])=>name)}:[]});return runChecksums(hasher,queries)}async function nameColumns(hasher,tables){let listed=await hasher.columns(tables);return new Map(tables.flatMap(({key},at)=>listed[at]?.length?
[[key,listed[at].map(([name])=>name)]]:[]))}function countRows(runner,tables){return runChecksums(runner,tables.map(({key,sql})=>({key,sql:`select count(*) as row_count from ${sql}`})))}async function runChecksums(runner,queries){
let answers=await runner.run(queries.map(({sql})=>sql));return new Map(queries.flatMap(({key,names:names2},index)=>{let row=firstRowOf(answers[index]);return row?[[key,{hash:hashOf(names2,row),isEmpty:Number(
row[0])===0}]]:[]}))}var TIME=/^"?(\d{4,}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:Z|([+-]\d\d)(?::?(\d\d))?)?"?$/;function timeIn(answer){if(!answer||"error"in answer)return{error:`its query failed (${rowError(answer?.
error.split(`
`)[0]??"")})`};let text=answer.rows[0]?.[0];if(text==null)return{at:null};let[,day,time,hours="+00",minutes="00"]=TIME.exec(text)??[],at=Date.parse(`${day}T${time}${hours}:${minutes}`);return Number.isNaN(
at)?{error:"its loaded_at_field or loaded_at_query does not give a timestamp"}:{at}}function loadTimesBy(dialect){let{settings="",asText:asText2=time=>time,quoteDatabase}=dialect,lastAltered=({database,
schema,name})=>quoteDatabase&&`select last_altered from ${quoteDatabase(database)}.information_schema.tables where table_schema = ${escapedLiteral(schema)} and table_name = ${escapedLiteral(name)}`;return async sources=>{
let queries=sources.map(({query,relation})=>{let latest=query??(relation.parts&&lastAltered(relation.parts)),time=asText2("(select * from source_query)");return latest&&`${settings}with source_query a\
s (
${latest}
) select ${time} as max_loaded_at`}),answers=(await dialect.run(queries.filter(query=>query!==void 0))).values();return queries.map(query=>query===void 0?void 0:timeIn(answers.next().value))}}var NAME_A_SIGNAL="give the source a loaded_at_field or loaded_at_query",OFFER_A_SIGNAL=`${NAME_A_SIGNAL}, or set meta.statewise.changes: rows to have its rows hashed`,TRUST_THE_QUERY="give the source\
 a loaded_at_field that moves with every change, and set meta.statewise.changes: loaded-at",MISSING={why:"it is missing or not granted",fix:"create it, or grant it to the role"};function missingDoubt(relation,catalog){
if(!(!relation.parts||catalog.entries.has(relation.key)))return catalog.unreadable.get(relation.key)??MISSING}function decidesAlone({query,queryAlone}){return!!(query&&queryAlone)}function readingOf(probe,{
loadedAt,signal,shape}){let failure=answer=>answer&&"error"in answer?rowError(answer.error.split(`
`)[0]??""):void 0,rows=answer=>answer&&"rows"in answer?answer.rows:[],queryError=failure(loadedAt);if(queryError!==void 0)return{doubt:{why:`its loaded_at query failed (${queryError})`,fix:"correct th\
at query"}};let error=failure(signal)??failure(shape);return error!==void 0?{doubt:{why:`it could not be scanned (${error})`,fix:TRUST_THE_QUERY}}:{data:loadedAt&&signal?hashOf(rows(loadedAt),rows(signal)):
hashOf(rows(loadedAt??signal)),shape:hashOf(rows(shape))}}var GRAINS=["minute","hour","day"],PACES=["run",...GRAINS,"stamp"];function quickest(paces){return PACES.find(pace=>paces.includes(pace))}function isTest(node){return node.type==="test"||node.type==="\
unit_test"}function nameOfId(id){let[type,,...rest]=id.split(".");return type==="test"?rest[0]??id:type==="unit_test"?rest[1]??id:rest.join(".")}function isCounted(node){return node.type==="model"||node.
type==="seed"||node.type==="snapshot"}function isDbtId(id){return/^(model|seed|snapshot|source|test|unit_test|function)\./.test(id)}function forPruning(project,prune){return prune!=="off"?project:{...project,
nodes:project.nodes.map(node=>({...node,outline:void 0,batching:node.batching&&{...node.batching,outline:void 0}}))}}function addsToRows({type,traits}){return type==="snapshot"||traits.keepsRows===!0}
function keepsTable(node){return addsToRows(node)||node.type==="seed"}function followsRows({traits}){return traits.holdsData===!0||traits.queriesData===!0}function mayBeHeld({policy}){return!!policy.buildAfterMs||
policy.updatesOn==="all"}function isLog({inputs}){return inputs.every(({found})=>found)}function readsClock({traits}){return!!(traits.clockInSql||traits.clockAtBuild)}function addClock(traits,how,pace,place){
quickest([traits.pace,pace])!==traits.pace&&([traits.pace,traits.clockPlace]=[pace,place]),traits[how]=!0}function holdsOnlyItsLastQuery({type,kind,traits}){return type==="model"&&kind==="table"&&!traits.
refreshable&&!traits.keepsRows&&!traits.runsDifferently}function refNameOf({name}){return name.replace(/\.v[^.]*$/,"").toLowerCase()}function storedFailuresOf(nodes){return new Set(nodes.flatMap(({type,
relation})=>type==="test"&&relation?.key||[]))}function nodesNextTo(end,nodes){return nodes.filter(({key,inputs})=>"inputs"in end?end.inputs.includes(key):inputs.some(input=>input.key===end.key))}var CLOCK_WORDS=wordSet(`current_date current_time current_timestamp current_datetime localtime
  localtimestamp sysdate systimestamp utc_date utc_time utc_timestamp`),CLOCK_FUNCTIONS=wordSet(`now now64 today yesterday ago getdate getutcdate sysdatetime sysutcdatetime
  sysdatetimeoffset curdate curtime clock_timestamp statement_timestamp transaction_timestamp timeofday
  get_current_time get_current_timestamp current_localtime current_localtimestamp`),CLOCK_IN_TEXT=new RegExp(String.raw`\b(?:${[...CLOCK_WORDS].join("|")})\b|\b(?:${[...CLOCK_FUNCTIONS].join("|")}|age)\s*\(`,
"i"),DATE_TYPE=/^(?:to_)?(?:date|datetime|time|timetz|timestamp\w*)$/,RELATIVE_WORD=/\b(?:now|today|tomorrow|yesterday)\b/i,RELATIVE_DATE=/^(?:e?'|\$\w*\$)(?:[\W\d]|\b(?:now|today|tomorrow|yesterday|allballs|infinity|[ap]m|utc|gmt|z|[a-z]{1,2}[sd]t)\b)*(?:'|\$\w*\$)$/i,
LONGEST_DATE=64,ORDERINGS=wordSet("< <= > >= between"),TEXT_TYPES=wordSet("text varchar char character bpchar string"),TEXT_OPERATORS=wordSet("like ilike ~ ~* ~~ ~~* -> ->>");function readsClock2(code){
return code.tokens.some((_token,at)=>isClockAt(code,at))}function isClockAt(code,at){let[kind,text]=[code.kind(at),code.text(at)];return kind==="word"?isClockWord(code,at,code.key(at)):kind==="quoted"?
(code.key(at+1)==="("||code.rules.quotedClockWords===!0)&&isClockWord(code,at,text.slice(1,-1).toLowerCase()):kind==="string"&&text.length<=LONGEST_DATE&&isRelativeDate(code,at)}function isRelativeDate(code,at){
let text=code.text(at);return!RELATIVE_WORD.test(text)||!RELATIVE_DATE.test(text)?!1:isUsedAsDate(code,at)||code.rules.customOperators===!0&&!isUsedAsText(code,at)}function isUsedAsText(code,at){let after=code.
key(at+1);return after==="::"?TEXT_TYPES.has(code.key(at+2))&&code.key(at+3)!=="::"&&code.key(at+3)!==")":after==="as"&&["select",","].includes(code.key(at-1))||TEXT_OPERATORS.has(code.key(at-1))}function isClockWord(code,at,word){
return code.key(at+1)!=="("?word==="offset"?code.key(at+1)==="=>"&&code.key(at-2)==="at":CLOCK_WORDS.has(word)&&!code.isField(at)&&code.key(at-1)!=="as":word==="unix_timestamp"?code.key(at+2)===")":word===
"age"?hasOneArgument(code,at+1):CLOCK_WORDS.has(word)||CLOCK_FUNCTIONS.has(word)}function hasOneArgument(code,open){for(let at=open+1;at<code.closer(open);at++){if(code.key(at)===",")return!1;isOpener(
code.key(at))&&(at=code.closer(at))}return!0}function isUsedAsDate(code,at){let before=code.key(at-1),afterText=code.skip(at+1,"::","text"),after=code.key(afterText);return(after==="::"||after==="as"&&
before==="(")&&DATE_TYPE.test(code.key(afterText+1))||DATE_TYPE.test(before==="("?code.key(at-2):before)||before==="zone"||ORDERINGS.has(before)||ORDERINGS.has(after)||before==="and"&&code.key(at-3)===
"between"}var BEFORE_A_TABLE=wordSet("as materialized from join union all");function standsForTable(code,open){let before=code.key(open-1);return before==="("?standsForTable(code,open-1):before===","?clauseAround(
code,open)==="from":open===0||BEFORE_A_TABLE.has(before)}function isItemOfTable(code,start){if(!["select","distinct",","].includes(code.key(start-1)))return;let open=code.around[start]??-1,select=start-
1;for(;select>open&&!(code.around[select]===open&&code.key(select)==="select");select--)if(code.around[select]===open&&startsClause(code,select))return;if(select===open)return;let isRenamed=code.key(open-
2)===")"&&code.key(open-1)==="as",alias=code.skip(code.closer(open)+1,"as");if(!(open>=0&&(!standsForTable(code,open)||isRenamed||isName(code,alias)&&code.key(alias+1)==="("&&code.key(open-1)!=="as")))
return[select-1,select-2,open-1,open-2].some(at=>isSetOperator(code,at))?"later":"first"}var GIVES_A_DAY=wordSet("current_date utc_date today yesterday curdate age"),TIMESTAMP=/^(?:timestamp\w*|datetime\w*)$/,TYPE_SUFFIXES=wordSet("with without local time zone"),CONVERSIONS=/^(?:max|min|convert_timezone|timezone|from_utc_timestamp|to_timestamp\w*|timestamp|datetime)$/,
CUTS_TO_A_DAY=wordSet("date to_date year quarter month week day dayofweek dayofmonth dayofyear last_day"),CUTS_TO_A_UNIT=/^(?:(?:date|timestamp|datetime)_?trunc|date_?part|extract)$/,DAYS=/^(?:year|quarter|month|week|day|dow|doy|isodow|isoyear|dayofweek|date)s?$/,
PRINTED=/^'\d{4}-\d\d-\d\d[ T](?!00:00(?::00(?:\.0+)?)?[+Z ']|23:59:59)\d\d:\d\d/,INTERVAL=/^[-+] (?:\( )*interval (?:'-?\d+ ?(\w+)'|'?-?\d+'? (\w+))(?: \))*(?: \* (?:\( )?(?:- )?\d+(?: \))*)?$/,ENDS_A_VALUE=new Set(
[",",")","as","from","where","union",";",""]);function clockUseOf(code,{isPrinted,isStatement}={}){let stamps=new Set,readings=indexesFrom(0,code.length).filter(at2=>isClockAt(code,at2)||isPrinted&&PRINTED.
test(code.text(at2))).map(at2=>{let{span,grain}=followClock(code,at2),stamp=!grain&&stampAt(code,span,stamps);stamp&&stamps.add(stamp);let isStored=stamp||isStatement&&isWholeValue(code,span);return{at:at2,
pace:grain??(isStored?"stamp":"run")}}),pace=quickest(readings.map(each=>each.pace)),at=readings.find(each=>each.pace===pace)?.at;if(!pace||at===void 0)return;let isLiteral=each=>code.kind(each)==="st\
ring"&&isClockAt(code,each),text=isClockAt(code,at)?code.text(at)+(code.key(at+1)==="("?"()":""):"the time that its Jinja prints";return{pace,place:`${text} in line ${code.lineOf(at)}`,stamps:[...stamps],
hasLiteral:readings.some(each=>isLiteral(each.at))}}function grainOf(unit){let name=unit.replaceAll("'","").toLowerCase();return DAYS.test(name)?"day":/^hours?$/.test(name)?"hour":/^minutes?$/.test(name)?
"minute":void 0}function followClock(code,at){let isLiteral=code.kind(at)==="string",span={start:isLiteral&&TIMESTAMP.test(code.key(at-1))?at-1:at,end:code.key(at+1)==="("&&!isLiteral?code.closer(at+1)+
1:at+1};return(isLiteral?isClockAt(code,at)&&!/now/i.test(code.text(at)):GIVES_A_DAY.has(code.key(at)))?{span,grain:"day"}:follow(code,span)}function grainOfColumn(code,at){return follow(code,{start:startOfName(
code,at),end:at+1}).grain}function follow(code,span){let at=span.start,shifts=[],cut=grain=>({span,grain:quickest([grain,...shifts])});for(;;){let{start,end}=span;if(code.key(end)==="::"&&code.key(end+
1)==="date")return cut("day");let next=afterConversion(code,end);if(next>end){span.end=next;continue}let open=code.around[start]??-1,argument=argumentAround(code,span),shift=argument&&argument.end>end?
shiftIn(code,{start:end,end:argument.end}):void 0;if(!argument||argument.end>end&&!shift)return{span:shifts.length>0?{start:at,end:at}:span};shift&&shifts.push(shift);let call=callAt(code,open,argument);
if(call.cut)return cut(call.cut);if(call.start===void 0)return{span:shifts.length>0?{start:at,end:at}:span};call.shift&&shifts.push(call.shift),[span.start,span.end]=[call.start,code.closer(open)+1]}}
function afterConversion(code,at){if(code.skip(at,"at","time","zone")>at)return at+(code.key(at+4)==="."?6:4);if(code.key(at)!=="::"||!TIMESTAMP.test(code.key(at+1)))return at;let end=code.key(at+2)===
"("?code.closer(at+2)+1:at+2;for(;TYPE_SUFFIXES.has(code.key(end));)end+=1;return end}function argumentAround(code,{start,end}){let open=code.around[start]??-1,startsArgument=start===open+1||[",","fro\
m"].includes(code.key(start-1));if(open<0||!startsArgument||["select","with"].includes(code.key(open+1)))return;let close=code.closer(open),after=end;for(;after<close&&!(code.around[after]===open&&[",",
"as"].includes(code.key(after)));)after++;return{start,end:after}}function shiftIn(code,{start,end}){if(!["+","-"].includes(code.key(start)))return;let words=indexesFrom(start,end).map(at=>code.text(at).
toLowerCase()),[,inside2,outside]=INTERVAL.exec(words.join(" "))??[];return grainOf(inside2??outside??"")}function callAt(code,open,argument){let name=code.key(open-1),close=code.closer(open),first=argument.
start===open+1?argument.end+1:open+1,unit=()=>grainOf(code.text(first));if(CUTS_TO_A_DAY.has(name))return{cut:"day"};if(CUTS_TO_A_UNIT.test(name))return{cut:unit()};if(name==="cast"||name==="try_cast"){
let type=code.key(argument.end+1);return type==="date"?{cut:"day"}:TIMESTAMP.test(type)?{start:open-1}:{}}return/^(?:date|timestamp)add$/.test(name)?unit()&&argument.end===close?{start:open-1,shift:unit()}:
{}:CONVERSIONS.test(name)?{start:open-1}:!(isName(code,open-1)&&!["select","and","or","where","from","then","else","when"].includes(name))&&argument.start===open+1&&argument.end===close?{start:open}:{}}
function stampAt(code,{start,end},known){let alias=code.skip(end,"as");if(end===start||!isName(code,alias)||!ENDS_A_VALUE.has(code.key(alias+1)))return;let place=isItemOfTable(code,start),name=nameAt(
code,alias);return place==="first"||place==="later"&&known.has(name)?name:void 0}function isWholeValue(code,{start,end}){if(end===start||!ENDS_A_VALUE.has(code.key(end)))return!1;let[before,open]=[code.
key(start-1),code.around[start]??-1];return before==="="?["set",","].includes(code.key(start-3))||code.key(start-3)==="."&&["set",","].includes(code.key(start-5)):(code.key(open-1)==="values"||code.key(
open-1)===","&&code.key(open-2)===")")&&["(",","].includes(before)||isItemOfTable(code,start)!==void 0}var NOT_A_COLUMN=wordSet(`as at time zone with without local precision varying character double interval
  timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz datetime date text varchar string uuid bigint
  int integer current_timestamp localtimestamp current_time localtime current_date sysdate epoch from`),ENDS_AN_ITEM=new Set([",","from",")","union",""]),MAY_HOLD_BUILD=/load|buil[dt]|run|invocation|batch|dbt|etl|insert|process|refresh|stamp/i,
RENAMES_BUILD_COLUMN=new RegExp(`(?:${MAY_HOLD_BUILD.source})[^,]{0,80}?\\sas\\s+["\`\\w]`,"i");function findBuildColumns(code){let found={constants:[],withStrings:[],copies:[]},{around}=code;for(let at=0;at<
code.length;at++){let alias=code.key(at)==="as"?readName(code,at+1):void 0,name=alias?.parts[0]?.toLowerCase();if(!alias||!name||!ENDS_AN_ITEM.has(code.key(alias.end)))continue;let level=around[at]??-1,
start=at;for(;start>level+1&&!(around[start-1]===level&&[",","select","distinct"].includes(code.key(start-1)));)start--;if(start===level+1)continue;let[column,...others]=columnsIn2(code,start,at);if(column!==
void 0&&indexesFrom(start,at).some(each=>code.kind(each)==="string")&&found.withStrings.push({name,text:code.slice(start,at-1)}),column===void 0)found.constants.push({name,text:code.slice(start,at-1)});else if(others.
length===0&&!grainOfColumn(code,column)){let source=nameAt(code,column);source!==name&&MAY_HOLD_BUILD.test(source)&&found.copies.push([name,source])}}return found}function mayCopyBuildColumn(sql){return RENAMES_BUILD_COLUMN.
test(sql)}function columnsIn2(code,start,end){return indexesFrom(start,end).filter(at=>isName(code,at)&&!NOT_A_COLUMN.has(code.key(at))&&!["(","."].includes(code.key(at+1))&&!["::","as"].includes(code.
key(at-1)))}var BUILT_IN_TYPES=wordSet(`bigint bit blob bool boolean bpchar bytea char character date datetime decimal double
  float float4 float8 hugeint int int2 int4 int8 integer interval json jsonb map name numeric oid real smallint string
  struct text time timestamp timestamptz timetz tinyint uuid varchar`),BEFORE_A_STRING=wordSet(`select distinct all from join where on and or not case when then else like ilike glob to
  escape between symmetric zone by having limit offset both leading trailing for in placing similar as return with`);function findCastTypes(code){let types=[];if(!code.rules.userTypes)return types;let pivots=code.
tokens.some((_,at)=>code.key(at)==="pivot");for(let index=0;index<code.length;index++){let at=typeOfCast(code,index,pivots),name=at===void 0?void 0:readName(code,at);name&&at&&(name.parts.length>1||!BUILT_IN_TYPES.
has(code.key(at)))&&types.push({...name,at})}return types}function typeOfCast(code,at,pivots){let key=code.key(at);if(key==="::"||key==="collate")return at+1;if(isTypedLiteral(code,at))return at;if(pivots&&
key==="in"&&isName(code,at+1)&&code.key(at+2)!=="(")return at+1;if(!(key!=="cast"&&key!=="try_cast"||code.key(at+1)!=="(")){for(let last=code.closer(at+1);last>at;last--)if(code.key(last)==="as")return last+
1}}function isTypedLiteral(code,at){return code.key(at-1)==="."?!1:code.key(at+1)==="."?code.kind(at+3)==="string":code.kind(at+1)==="string"&&isName(code,at)&&!BEFORE_A_STRING.has(code.key(at))}var NOT_FUNCTIONS=wordSet(`select from where and or not in as on using join lateral exists any all some
  case when then else end by having over values union intersect except distinct between is with table
  array row cast limit offset group rollup cube sets partition materialized recursive returning qualify
  varchar numeric decimal timestamp interval`),BEFORE_NO_CALL=wordSet(":: into table view references with recursive copy"),STATE_FUNCTIONS=wordSet(`current_setting nextval currval lastval getnextval g\
etenv getvariable
  identifier get_ddl last_query_id last_transaction current_query obj_description col_description
  shobj_description row_security_active ts_stat ts_rewrite crosstab crosstab2 crosstab3 crosstab4 connectby
  lo_get lo_open lo_import loread to_regclass to_regproc to_regprocedure to_regtype to_regnamespace to_regrole
  get_block_size json_execute_serialized_sql get_presigned_url build_scoped_file_url get_stage_location
  to_file read_files external_query secret try_secret enum_range enum_first enum_last
  enum_range_boundary search_preview http_request fetch_metadata get_access_url get_read_url`),STATE_FAMILIES=/^(?:pg_|dblink|txid_|system\$|has_\w+_privilege$|(?:query|table|cursor|schema|database)_to_xml)/,
PURE_FUNCTIONS=wordSet(`pg_typeof pg_size_pretty pg_size_bytes pg_column_size pg_input_is_valid
  pg_collation_for pg_sleep pg_sleep_for system$typeof`),SESSION_WORDS=wordSet("current_user session_user system_user current_role current_schema"),SESSION_FUNCTIONS=/^(?:current_(?!date|time|local|database$|catalog$)|invoker_|is_\w+_(?:in_session|activated)$|is_granted_to_|is_(?:account_group_)?member$|sys_context$|inet_client_|getpgusername$|user$)/;
function findCalls(code){let names2=new Map,stateReads=[],readsSession=!1;for(let at=0;at<code.length;at++){let kind=code.kind(at);if(kind==="symbol"&&isSystemVariable(code,at)&&stateReads.push({at,end:at+
2}),(isUsersOperator(code,at)||readsOnlyParent(code,at))&&stateReads.push({at,end:at+2}),kind!=="word"&&kind!=="quoted")continue;if(code.key(at+1)!=="("){readsState(code,at)&&stateReads.push({at:nameStart(
code,at),end:at+1}),readsSession||=isSessionWord(code,at);continue}let start=nameStart(code,at);if(!isCall(code,start,at))continue;let name=readName(code,start),end=code.closer(at+1)+1,last=name?.parts.
at(-1)?.toLowerCase();name&&names2.set(name.parts.join("\0"),name.parts);let isMethod=code.rules.methodCalls&&code.key(start-1)==="!";last===void 0||isMethod||isStateFunction(last)?stateReads.push({at:start,
end}):readsSession||=SESSION_WORDS.has(last)||SESSION_FUNCTIONS.test(last)}for(let{parts,at,end}of findCastTypes(code))parts.at(-1)==="regclass"?stateReads.push({at,end}):names2.set(parts.join("\0"),parts);
return{names:[...names2.values()],stateReads,readsSession}}function nameStart(code,last){let at=last;for(;code.key(at-1)===".";)if(isName(code,at-2))at-=2;else if(code.rules.omittedSchema&&code.key(at-
2)==="."&&isName(code,at-3))at-=3;else break;return at}function isCall(code,start,last){let before=code.key(start-1);if(before===".")return!0;if(start===last&&NOT_FUNCTIONS.has(code.key(last))||before===
"on"&&code.key(0)==="create"&&[1,2].some(at=>code.key(at)==="index")||before==="exists"&&code.key(start-3)==="if")return!1;if(code.key(last)==="identifier")return!0;if(BEFORE_NO_CALL.has(before)&&!code.
isField(start-1))return code.key(start-2)==="start";let after=code.closer(last+1)+1;return code.key(after)==="as"&&code.key(after+1)==="("&&before===","?!1:before!=="as"&&!(before===")"&&code.key(last)===
"filter")}function isStateFunction(name){return STATE_FUNCTIONS.has(name)||STATE_FAMILIES.test(name)&&!PURE_FUNCTIONS.has(name)}function readsState(code,at){let word=code.key(at);return code.isField(at)?
word==="nextval"||word==="currval":word==="stream"?code.key(at+1)==="=>"&&["at","before"].includes(code.key(at-2)):word==="next"?code.skip(at+1,"value","for")>at+1:word.startsWith("$")&&/^\$[a-z_]/.test(
word)}function isSystemVariable(code,at){return code.key(at)==="@@"&&!code.rules.customOperators}function isSessionWord(code,at){let word=code.key(at);return(SESSION_WORDS.has(word)||word==="user"&&code.
rules.customOperators===!0)&&!code.isField(at)&&code.key(at-1)!=="as"&&code.key(at+1)!=="."}var KNOWN_OPERATORS=wordSet(`+ - * / % ^ = <> != < > <= >= || ~ ~* !~ !~* ~~ ~~* !~~ !~~* ^@ & | # << >> |/ \
||/ @
  -> ->> #> #>> #- ? ?| ?& @> <@ @? @@ && &< &> -|- <<= >>= <-> <=> <#> <% %> <<% %>> !! => ~= ## @-@ <<| |>>`);function isUsersOperator(code,at){if(!code.rules.operatorFunctions)return!1;let key=code.
key(at);return key==="operator"?code.key(at+1)==="("&&code.key(at+2)!=="pg_catalog":code.kind(at)==="symbol"&&/^[-+*/<>=~!@#%^&|?]+$/.test(key)&&!KNOWN_OPERATORS.has(key)}function readsOnlyParent(code,at){
return!code.rules.inheritedRows||code.key(at)!=="only"||code.key(at-2)==="delete"?!1:["from","join",","].includes(code.key(at-1))&&mayBeName(code,at+1)}var SCALARS=wordSet(`cast try_cast safe_cast convert coalesce nullif ifnull isnull nvl nvl2 iff if decode
  zeroifnull nullifzero greatest least greatest_ignore_nulls least_ignore_nulls equal_null grouping row array struct
  abs ceil ceiling floor round trunc truncate sign mod div div0 div0null safe_divide try_divide safe_multiply
  safe_add safe_subtract pow power sqrt square exp ln log log2 log10 pi sin cos tan asin acos atan atan2 radians degrees
  width_bucket isnan is_nan concat concat_ws lower upper lcase ucase initcap trim ltrim rtrim btrim lpad rpad left right
  substr substring mid length len char_length character_length octet_length position strpos instr charindex locate
  replace translate reverse repeat overlay split split_part string_split string_to_array array_to_string array_join
  contains starts_with startswith ends_with endswith ascii chr char format printf quote_ident quote_literal
  regexp_replace regexp_substr regexp_extract regexp_extract_all regexp_like regexp_contains regexp_count regexp_instr
  regexp_match regexp_full_match regexp_split_to_array rlike md5 md5_hex md5_binary md5_number sha1 sha2 sha256 hash
  farm_fingerprint xxhash64 to_hex hex unhex encode base64 to_base64 from_base64 base64_encode base64_decode_string
  to_char to_varchar to_number to_decimal to_numeric to_double to_boolean to_date to_time to_timestamp
  to_timestamp_ntz to_timestamp_ltz to_timestamp_tz try_to_number try_to_decimal try_to_double try_to_boolean
  try_to_date try_to_timestamp try_to_timestamp_ntz extract date_part datepart date_trunc datetrunc datetime_trunc
  timestamp_trunc dateadd date_add date_sub datetime_add datetime_sub timestampadd timestamp_add timestamp_sub timeadd
  add_months datediff date_diff datetime_diff timestampdiff timestamp_diff timediff months_between last_day next_day
  year quarter month week day hour minute second dayofweek dayofmonth dayofyear weekofyear dayname monthname epoch
  epoch_ms age timezone convert_timezone from_utc_timestamp to_utc_timestamp make_date make_time make_timestamp
  make_interval date_from_parts timestamp_from_parts strftime strptime try_strptime date_format format_date
  format_datetime format_timestamp parse_date parse_datetime parse_timestamp from_unixtime unix_timestamp unix_seconds
  unix_millis unix_micros timestamp_seconds timestamp_millis timestamp_micros time_bucket to_json to_jsonb
  to_json_string row_to_json parse_json try_parse_json from_json get_json_object get get_path json_extract
  json_extract_string json_extract_scalar json_extract_array json_extract_path json_extract_path_text
  jsonb_extract_path jsonb_extract_path_text json_extract_array_element_text json_value json_query json_build_object
  jsonb_build_object json_build_array jsonb_build_array json_object json_array_length jsonb_array_length json_typeof
  jsonb_typeof json_valid typeof object_construct object_construct_keep_null object_insert object_keys to_variant
  to_array to_object named_struct struct_pack array_construct array_construct_compact array_length array_size size
  cardinality array_contains array_position array_append array_cat array_concat array_slice array_sort element_at
  list_value list_contains list_extract list_sort list_transform offset safe_offset ordinal safe_ordinal`),AGGREGATES=wordSet(`count count_if countif sum avg min max median mode stddev stddev_pop stdd\
ev_samp
  variance var_pop var_samp corr covar_pop covar_samp bool_and bool_or booland_agg boolor_agg logical_and logical_or
  every bit_and bit_or bit_xor percentile percentile_cont percentile_disc quantile_cont quantile_disc max_by min_by
  arg_max arg_min object_agg`),ORDERED_AGGREGATES=wordSet(`any_value first last string_agg listagg group_concat array_agg arrayagg
  list collect_list collect_set json_agg jsonb_agg json_object_agg jsonb_object_agg`),ORDERED_WINDOWS=wordSet("row_number ntile lag lead first_value last_value nth_value"),RANKS=wordSet("rank dense_ra\
nk percent_rank cume_dist ratio_to_report"),RANDOM=wordSet("random rand randn uuid uuid_string generate_uuid gen_random_uuid"),TAKES_A_ROW=wordSet(`any_out any_value anycompatible_out anycompatiblenon\
array_out anyelement_out
  anynonarray_out array_agg concat count first_value hash_record json_agg json_agg_strict json_build_array
  json_build_object jsonb_agg jsonb_agg_strict jsonb_build_array jsonb_build_object lag last_value lead mode
  num_nonnulls num_nulls pg_collation_for pg_column_compression pg_column_size pg_column_toast_chunk_id pg_typeof
  quote_literal quote_nullable record_out record_send row_to_json to_json to_jsonb max min rank dense_rank
  percent_rank cume_dist`);var RESERVED=wordSet(`select from where and or not in is as on using null true false case when then else end
  like ilike between distinct all any exists join inner outer left right full cross natural lateral group order
  having qualify window limit offset union intersect except with asc desc interval current_date current_timestamp`),PAIRS=new Set(`group by,order by,partition by,nulls first,nulls last,ignore nulls,re\
spect nulls,rows between,range between,
rows unbounded,unbounded preceding,unbounded following,current row,within group,with recursive,at time,time zone,
double precision,* exclude,* replace,* rename,) over`.split(/,\s*/)),CALLS=[SCALARS,AGGREGATES,ORDERED_AGGREGATES,ORDERED_WINDOWS,RANKS,wordSet("filter unnest now")],TAKES_A_UNIT=/^(?:extract|(?:date|time|datetime|timestamp)_?(?:add|sub|diff|part|trunc))$/,
OPTIONAL_WORDS=wordSet("inner outer asc as"),NAMES_SOMETHING=wordSet(". : := =>"),BEFORE_A_TABLE2=new Set(["","as","materialized","from","join","lateral",",","("]),OTHER_JOINS=wordSet("cross outer sem\
i anti positional asof"),JOIN_SIDES=wordSet("left right full");function spellingOf(code){if(code.rules.unknownSyntax)return code.tokens.map(({text})=>text);let isInName=tokensOfDerivedNames(code),isInPath=!1;
return code.tokens.map(({kind,text},at)=>{let[key,before]=[code.key(at),code.key(at-1)];return(kind==="word"||kind==="quoted")&&(isInPath=before===":"||before==="."&&(isInPath||["]",")"].includes(code.
key(at-2)))),key==="!="&&!isInName[at]?"<>":kind!=="word"||isInPath&&code.rules.colonPaths||before==="."&&code.rules.caseInFields?text:OPTIONAL_WORDS.has(key)&&!isInName[at]&&isOptional(code,at)?"":key===
text?text:code.rules.foldsUnquotedNames?text.replace(/[A-Z]+/g,letters=>letters.toLowerCase()):!isInName[at]&&isKeyword(code,at)?key:text})}function tokensOfDerivedNames(code){let marked=new Array(code.
length).fill(!1);for(let at=0;at<code.length;at++){if(code.key(at)!=="select"||marked[at])continue;let isLaterBranch=["union","all","intersect","except"].includes(code.key(at-1)),isValue=!BEFORE_A_TABLE2.
has(code.key((code.around[at]??-1)-1))&&code.key(at-2)!=="name";if(!(isLaterBranch||isValue))for(let{start,end,alias,star}of selectListAt(code,at).items)alias===void 0&&star===void 0&&marked.fill(!0,start,
end)}return marked}function isOptional(code,at){let[before,next]=[code.key(at-1),code.key(at+1)];if(code.isField(at)||before==="as")return!1;switch(code.key(at)){case"inner":return next==="join"&&!JOIN_SIDES.
has(before)&&!OTHER_JOINS.has(before);case"outer":return next==="join"&&JOIN_SIDES.has(before);case"asc":return!code.rules.settableOrder&&before!=="asc"&&before!=="desc"&&isInOrderBy(code,at);case"as":{
let bracket=code.around[at]??-1,isInQuery=bracket<0||["select","with"].includes(code.key(bracket+1)),isOfView=before===")"&&["view","outer"].includes(code.key(code.around.lastIndexOf(bracket,at-2)-2));
return isInQuery&&!isOfView&&endsOperand(code,at-1)&&isPlainName(code,at+1)&&code.key(at+2)!=="."}default:return!1}}function isInOrderBy(code,asc){for(let at=asc-1;at>0&&!["select","from"].includes(code.
key(at));at--)if(code.key(at)==="by")return code.key(at-1)==="order"&&endsOperand(code,asc-1);return!1}function isKeyword(code,at){let[word,before,next]=[code.key(at),code.key(at-1),code.key(at+1)],call=code.
key((code.around[at]??-1)-1);return code.isField(at)||NAMES_SOMETHING.has(next)?!1:before==="::"||before==="as"&&call.endsWith("cast")?TYPE_NAMES.has(word):before==="as"?!1:RESERVED.has(word)?!isWholeArgument(
before,next)||["null","true","false"].includes(word):next==="("&&CALLS.some(names2=>names2.has(word))||TYPE_NAMES.has(word)&&(next==="("||code.kind(at+1)==="string")?!0:TIME_UNITS.has(word)?code.key(at-
2)==="interval"||TAKES_A_UNIT.test(call):word==="preceding"||word==="following"?call==="over":PAIRS.has(`${before} ${word}`)||PAIRS.has(`${word} ${next}`)}function isWholeArgument(before,next){return(before===
"("||before===",")&&(next===")"||next===",")}function normalizeSql(sql,dialect){let text=cleanText(sql),tokens=scan(text,rulesOf(dialect));return tokens?joinTokens(tokens):text}function canonicalSql(sql,dialect){let[text,rules]=[cleanText(sql),rulesOf(
dialect)],tokens=scan(text,rules);return tokens?joinTokens(canonicalTokens(text,tokens,rules)):text}function canonicalTokens(text,tokens,rules){return respelled(tokens,spellingOf(new Code(text,tokens,
rules)))}function respelled(tokens,spelling){let at=0;return tokens.map(token=>{let text=token.kind==="hint"?token.text:spelling[at++]??"";return text===token.text?token:{...token,text}})}function joinTokens(tokens){
let texts=[];for(let{text,afterBreak}of tokens)text&&texts.push(afterBreak?`
${text}`:text);return texts.join(" ")}function sqlLines(sql,dialect){let source=cleanText(sql),rules=rulesOf(dialect),scanned=scan(source,rules),tokens=scanned&&canonicalTokens(source,scanned,rules),lineEnd=0,
next=0;return source.split(`
`).map(text=>{if(!tokens)return{text,normal:text};lineEnd+=text.length+1;let first=next;for(;(tokens[next]?.start??lineEnd)<lineEnd;)next++;return{text,normal:joinTokens(tokens.slice(first,next)).trimStart()}})}function readCte(code,start,recursive){let name=readName(code,start);if(name?.parts.length!==1)return;let skipList=at=>code.key(at)==="("?code.closer(at)+1:at,as=skipList(code.skip(skipList(name.end),
"using","key")),body=code.skip(code.skip(as+1,"not"),"materialized");if(!(code.key(as)!=="as"||code.key(body)!=="("))return{name:localName(code,name.parts[0]??""),body,recursive}}function localName(code,name){
return code.rules.caselessLocalNames?name.toLowerCase():name}var CteScope=class{names=[];counts=new Map;get size(){return this.names.length}has(name){return(this.counts.get(name)??0)>0}add(name){this.
names.push(name),this.counts.set(name,(this.counts.get(name)??0)+1)}shrinkTo(size){if(size!==this.size)for(let name of this.names.splice(size))this.counts.set(name,(this.counts.get(name)??1)-1)}};var PURE_FUNCTIONS2=wordSet(`unnest generate_series generate_subscripts range sequence numbers repeat
  repeat_row flatten generator split_to_table strtok_split_to_table string_split string_to_table
  regexp_split_to_table regexp_matches explode explode_outer posexplode posexplode_outer inline inline_outer
  stack json_tuple variant_explode variant_explode_outer json_table xmltable openjson json_tree json_each
  json_each_text jsonb_each jsonb_each_text json_array_elements json_array_elements_text jsonb_array_elements
  jsonb_array_elements_text json_object_keys jsonb_object_keys json_to_record json_to_recordset
  jsonb_to_record jsonb_to_recordset json_populate_record json_populate_recordset jsonb_populate_record
  jsonb_populate_recordset jsonb_path_query`),FILE_READERS=wordSet(`read_csv read_csv_auto read_parquet parquet_scan read_json read_json_auto
  read_json_objects read_json_objects_auto read_ndjson read_ndjson_auto read_ndjson_objects read_text
  read_blob read_xlsx read_avro st_read glob`),FILE_NAME=/\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\.gz|\.zst)?"$/i,PATH_FORMATS=wordSet("parquet csv json orc avro text delta binaryfile"),CONSTANT_WORDS=wordSet(
"true false null array"),CONSTANT_SYMBOLS=wordSet(", [ ] { } = := => : - ||"),NAMES_AN_OPTION=wordSet("= := => :");function readFromItem(code,at){let{fileReads,wildcardTables,formatPaths}=code.rules,table=fileReads&&
/^'(\w+)'$/.exec(code.text(at))?.[1];if(table)return{kind:"relation",parts:[table.toLowerCase()],end:at+1};if(fileReads&&isFileName(code,at))return{kind:"file",end:at+1};let name=readName(code,at);return name?
code.key(name.end)==="("&&!hasTableHint(code,name.end)?readCall(code,at,name.end):wildcardTables&&code.key(name.end)==="*"?{kind:"opaque",end:name.end+1}:formatPaths&&PATH_FORMATS.has(code.key(at))&&code.
text(at+2).includes("/")?{kind:"opaque",end:name.end}:{kind:"relation",parts:name.parts,end:name.end}:{kind:"opaque",end:at+1}}function isFileName(code,at){return code.kind(at)!=="quoted"?code.kind(at)===
"string":code.key(at+1)!=="."&&FILE_NAME.test(code.text(at))}function hasTableHint(code,open){return code.rules.unknownSyntax===!0&&code.key(open+1)==="nolock"}function readCall(code,at,open){let end=code.
closer(open)+1,builtIn=code.skip(at,"pg_catalog",".")===open-1?code.key(open-1):"";return PURE_FUNCTIONS2.has(builtIn)?{kind:"pure",end}:{kind:code.rules.fileReads&&FILE_READERS.has(builtIn)&&hasConstantArguments(
code,open)?"file":"opaque",end}}function hasConstantArguments(code,open){for(let at=open+1;at<code.closer(open);at++){let key=code.key(at);if(!(code.kind(at)==="string"||code.kind(at)==="number"||CONSTANT_WORDS.
has(key)||CONSTANT_SYMBOLS.has(key)||code.kind(at)!=="symbol"&&NAMES_AN_OPTION.has(code.key(at+1))))return!1}return code.closer(open)<code.length}var SYNTAX=wordSet(`exists any all some over filter group by rollup cube sets like ilike between zone escape
  values table lateral using having qualify limit varying precision`);function judgeCall(code,at,name){let isType=TYPE_NAMES.has(name)||["::","as"].includes(code.key(at-1)),volatile=followsOrder(code,
at);if(isType||SCALARS.has(name)||SYNTAX.has(name)||NEVER_A_COLUMN.has(name))return{volatile};if(RANDOM.has(name)||isClockAt(code,at))return{volatile:!0};let{over}=suffixesOf(code,at);return[AGGREGATES,
ORDERED_AGGREGATES,ORDERED_WINDOWS,RANKS].some(names2=>names2.has(name))?{aggregates:over===void 0,volatile}:{expands:over===void 0,volatile:!PURE_FUNCTIONS2.has(name)}}function followsOrder(code,at){
let name=code.key(at),isOrdered=ORDERED_AGGREGATES.has(name)||ORDERED_WINDOWS.has(name)||name==="array"&&code.key(at+2)==="select";if(!isOrdered&&!AGGREGATES.has(name))return!1;let{over,end}=suffixesOf(
code,at),indexes=[...indexesFrom(at,end),...over===void 0?[]:namedWindow(code,over+1)];return(isOrdered||indexes.some(each=>code.key(each)==="rows"))&&!indexes.some(each=>givesOrder(code,each))}function givesOrder(code,at){
return code.key(at)!=="order"?!1:!((["number","string"].includes(code.kind(at+2)??"")||["null","true"].includes(code.key(at+2)))&&code.key(at+3)===")")&&code.key(at+3)!=="select"}function namedWindow(code,at){
if(code.key(at)==="(")return[];let name=code.text(at).toLowerCase(),found=indexesFrom(at+1,code.length).find(each=>code.text(each).toLowerCase()===name&&code.skip(each+1,"as","(")>each+1);return found===
void 0?[]:indexesFrom(found,code.closer(found+2))}function suffixesOf(code,call){for(let at=code.closer(call+1)+1;;){let open=Math.max(code.skip(at,"filter"),code.skip(at,"within","group"),code.skip(at,
"over")),end=open>at&&code.key(open)==="("?code.closer(open)+1:void 0;if(code.key(at)==="over")return{over:at,end:end??at+2};if(end===void 0&&code.key(at+1)!=="nulls")return{end:at};at=end??at+2}}function parentsFirst(items,parentsOf){let unvisited=new Map(items.map(item=>[item.key,item])),ordered=[],path=[],visit=key=>{let item=unvisited.get(key);item&&(unvisited.delete(key),path.push({item,parents:parentsOf(
item).values()}))};for(let{key}of items){visit(key);for(let top=path.at(-1);top;top=path.at(-1)){let next=top.parents.next();next.done?(ordered.push(top.item),path.pop()):visit(next.value)}}return ordered}
function reachable(start,next){let found=new Set(start);for(let item of found)for(let other of next(item))found.add(other);return found}function groupBy(items,keysOf){let groups=new Map;for(let item of items){
let keys=keysOf(item);for(let key of typeof keys=="string"?[keys]:keys){let group=groups.get(key);group?group.push(item):groups.set(key,[item])}}return groups}var NotUnderstood=class extends Error{},VOLATILE={logic:"",reads:new Set,volatile:!0};function reading(read){return{logic:"",reads:new Set([read]),volatile:!1}}function computed(text,parts){let reads=new Set,
logic=text;for(let part of parts){logic+=`\0${part.logic}`;for(let read of part.reads)reads.add(read)}return{logic:hashText(logic),reads,volatile:parts.some(({volatile})=>volatile)}}function nameOf(column){
return column.is==="named"?column.name:void 0}function wholeOf(column){return column.is==="star"?computed(`* ${column.except.join()}`,[column.value,reading(`${column.input}*`)]):column.value}var allOf=memoizedWeakly(
({columns})=>computed("*",columns.map(wholeOf)));function hasKnownPositions({columns,isReordered}){return!isReordered&&columns.every(({is})=>is==="named"||is==="unnamed")}var positionsIn=memoizedWeakly(
({columns})=>groupBy(columns.keys(),at=>nameOf(columns[at])??""));function columnsNamed(table,name,renamesDuplicates=!1){let positions=positionsIn(table),unknown=positions.get("")??[],mayHaveDuplicates=positions.
size<table.columns.length||unknown.length>0&&positions.size>1;return renamesDuplicates&&mayHaveDuplicates&&mayBeRenamedDuplicate(name)?[{is:"several",value:allOf(table)}]:[...positions.get(name)??[],...unknown].
sort((a,b)=>a-b).flatMap(at=>table.columns[at]??[]).filter(column=>column.is!=="star"||!column.except.includes(name))}function valueOf(column,name){return column.is!=="star"?column.value:{...column.value,
reads:new Set([...column.value.reads,`${column.input}.${name}`])}}function without(table,names2,renamesDuplicates=!1){let kept=table.columns.flatMap(column=>column.is==="star"?[{...column,except:[...column.
except,...names2]}]:names2.includes(nameOf(column)??"")?[]:[column]),isUnsure=name=>{let found=columnsNamed(table,name,!0);return found.length>1||found[0]?.is==="several"};return renamesDuplicates&&names2.
some(isUnsure)?[...kept,{is:"several",value:allOf(table)}]:kept}function scopesFrom(scope){let scopes=[];for(let each=scope;each;each=each.outer)scopes.push(each);return scopes}function inside(code,open){if(code.closer(open)===code.length)throw new NotUnderstood;return{
start:open+1,end:code.closer(open)}}function textOf({code,spelling,ofEachBuild},{start,end}){let text="";for(let at=start;at<end;at++)spelling[at]&&(text+=(code.tokens[at]?.afterBreak?`
`:" ")+spelling[at]);return ofEachBuild?text.replaceAll(ofEachBuild,""):text}function evaluate({evaluated},value){for(let read of value.reads)evaluated.add(read);return value}function isExactName(code,at){
let{fold}=code.rules,name=code.text(at).slice(1,-1);return code.kind(at)==="quoted"&&fold(name,!0)!==fold(name,!1)}function localNameAt(code,at){if(code.kind(at)==="word")return columnKey(code.text(at));
let[text,quote2]=[code.text(at),code.text(at).charAt(0)],hasEscapes=!code.rules.nameQuotes.includes(quote2)||text.includes("\\"),hasParts=code.rules.dotsInQuotedNames&&text.includes(".");if(code.kind(
at)!=="quoted"||text.length<3||hasEscapes||hasParts)throw new NotUnderstood;return columnKey(text.slice(1,-1).replaceAll(quote2+quote2,quote2))}function partsOf(code,{start,end}){let parts=[];for(let at=start;at<
end;at+=2)parts.push(localNameAt(code,at));return parts}function lookUp(reader,scope,parts){let{renamesDuplicates,callsAsFields}=reader.code.rules,[first=""]=parts;if(first==="alias"&&parts.length>1&&itemsNamed(scope,first).length===0)throw new NotUnderstood;
let values=[],[bare,qualified]=[[],[]],isAlias2=!1;for(let[depth,each]of scopesFrom(scope).entries()){each.mentioned?.add(first),isAlias2||=each.aliases?.has(first)===!0;for(let[index,{alias,table}]of each.
items.entries()){let add=value=>values.push({...value,logic:`${depth} ${index} ${value.logic}`}),find=(name,found)=>{for(let column of columnsNamed(table,name,renamesDuplicates))add(valueOf(column,name)),
found.push([column,name])};find(first,bare);for(let[at,part]of parts.entries()){if(part!==alias)continue;let field=parts[at+1];field!==void 0&&find(field,qualified);let isRow=field===void 0?!isColumnOfAlias(
scope,parts):callsAsFields&&TAKES_A_ROW.has(field);isRow&&add(allOf(table)),isAlias2||=isRow===!0}}}return noteNames(reader,[...bare,...qualified],isAlias2?[]:qualified.length>0?qualified:bare),values}
function isColumnOfAlias(scope,parts){return parts.length===2&&itemsNamed(scope,parts[0]).length>0}function itemsNamed(scope,name){return scopesFrom(scope).flatMap(({items})=>items.filter(({alias})=>alias===
name))}function noteNames(reader,possible,needed){let readsOf=found=>found.flatMap(([column,name])=>column.is==="star"?`${column.input}.${name}`:[]);for(let read of readsOf(possible))reader.named.add(
read);let reads=readsOf(needed);reads.length>0&&reads.length===needed.length&&reader.needs.set(reads.join(),reads)}function namesIn(code,list){return splitAtCommas(code,list).map(({start,end})=>{if(end!==
start+1)throw new NotUnderstood;return localNameAt(code,start)})}function withNames(reader,table,list){let names2=namesIn(reader.code,list),text=textOf(reader,list),isExact=indexesFrom(list.start,list.
end).some(at=>isExactName(reader.code,at)),named2=(name,value2)=>({is:"named",name,value:computed(text,[value2]),isExact});if(hasKnownPositions(table)&&names2.length===table.columns.length)return{...table,
columns:table.columns.map(({value:value2},at)=>named2(names2[at]??"",value2))};let value=evaluate(reader,computed(text,[allOf(table)]));return{...table,columns:[...names2.map(name=>named2(name,value)),
{is:"several",value}]}}var OTHER_QUERIES=wordSet("from table describe summarize show");function readExpression(reader,span,scope){let{code,ofEachBuild}=reader,parts=[],[aggregates,mayAggregate,expands]=[!1,!1,!1];for(let at=span.
start;at<span.end;at++){let key=code.key(at);if((isClockAt(code,at)||ofEachBuild&&code.text(at).includes(ofEachBuild))&&parts.push(VOLATILE),key==="("&&["select","with"].includes(code.key(at+1))){let earlier=reader.
aggregates,table=reader.query(inside(code,at),scope);parts.push(table.rows,...code.key(at-1)==="exists"?[]:[allOf(table)]),mayAggregate||=reader.aggregates>earlier,at=code.closer(at)}else{if(key==="se\
lect"||code.key(at-1)==="("&&startsOtherQuery(code,at))throw new NotUnderstood;if(key==="*"&&!isCounted2(code,at)&&!endsOperand(code,at-1))for(let{items}of scopesFrom(scope))parts.push(...items.map(({
table})=>allOf(table)));else if(isName(code,at)){let end=dottedEnd(code,at),names2=partsOf(code,{start:at,end});if(isClockAt(code,end-1)&&parts.push(VOLATILE),code.key(end)==="("){let call=judgeCall(code,
end-1,names2.pop()??"");call.aggregates&&(reader.aggregates+=1),call.volatile&&parts.push(VOLATILE),aggregates||=call.aggregates===!0,expands||=call.expands===!0}(names2.length>1||names2.length>0&&(code.
rules.reservesNoWords||!NEVER_A_COLUMN.has(key)))&&parts.push(...lookUp(reader,scope,names2)),at=end-1}}}return{value:computed(textOf(reader,span),parts),aggregates,mayAggregate,expands}}function startsOtherQuery(code,at){
return OTHER_QUERIES.has(code.key(at))&&isName(code,at+1)||code.key(at)==="from"&&!/trim$/.test(code.key(at-2))}function isCounted2(code,star){return code.key(star-2)==="count"&&code.key(star-1)==="("&&
code.key(star+1)===")"}var Aliases=class{byAlias;constructor(items){this.byAlias=groupBy(items,({alias})=>alias??[])}valuesFor(mentioned){let direct=this.named(mentioned,!0);return[...this.withOthers(direct)].flatMap(({values})=>values)}lateralValuesFor(mentioned,but){
return[...this.withOthers(this.named(mentioned,!1))].flatMap(item=>item===but?[]:item.values)}withOthers(items){return reachable(items,item=>this.named(item.mentioned,!1))}named(names2,prefersAlias){return(names2.
size>0?[...names2,""]:[]).flatMap(name=>{let items=this.byAlias.get(name)??[];return!prefersAlias&&items.length===1&&items[0]?.hasNameOfColumn?[]:items})}},BEFORE_OPERAND=wordSet("( , + - * / % || = <\
> != < > <= >= when then else not and or"),AFTER_OPERAND=wordSet(") , + - * / % || <> != < > <= >= :: as is then else end when and or"),DEFINES_NAMES=wordSet("select -> lambda for");function isNamedAfterColumn(code,{
value:{start,end},alias=end-1},scope){let name=code.key(alias);if(code.kind(alias)!=="word"||scopesFrom(scope).slice(1).some(({items})=>items.length>0))return!1;let indexes=indexesFrom(start,end);return indexes.
some(at=>DEFINES_NAMES.has(code.key(at)))?!1:indexes.some(at=>{if(code.key(at)!==name||at+1<end&&!AFTER_OPERAND.has(code.key(at+1)))return!1;let first=code.key(at-1)==="."&&scope.items.some(item=>item.
alias===code.key(at-2))?at-2:at;if(first===start)return at+1===end||!TYPE_NAMES.has(name);let isUnit=code.key(first-1)==="("&&/date|time|extract/.test(code.key(first-2));return BEFORE_OPERAND.has(code.
key(first-1))&&!isUnit&&!TIME_UNITS.has(name)&&!TYPE_NAMES.has(name)})}var JOIN_WORDS=wordSet("inner left right full outer cross asof");function readFrom(reader,{start,end},scope){let{code}=reader,rows=[],tables=[],isReordered=!1;for(let at=start,joiner={start,end:start};;){
let{item,next}=readItem(reader,at,scope);scope.items.push(item),rows.push(computed(`${textOf(reader,joiner)} ${item.alias}`,[item.table.rows]));let stop=outsideBrackets(code,{start:next,end}).find(each=>joinEnd(
code,each))??end,{columns}=item.table;if(code.key(next)==="using"&&code.key(next+1)==="("&&code.closer(next+1)===stop-1){let names2=namesIn(code,inside(code,next+1));rows.push(computed(textOf(reader,{
start:next,end:stop}),names2.flatMap(name=>lookUp(reader,scope,[name])))),columns=without(item.table,names2,code.rules.renamesDuplicates),isReordered=!0}else if(code.key(next)==="on"&&next<stop)rows.push(
readExpression(reader,{start:next,end:stop},scope).value);else if(next!==stop)throw new NotUnderstood;if(tables.push({...item.table,columns}),stop===end)break;if(joiner={start:stop,end:joinEnd(code,stop)??
end},at=joiner.end,at>=end)throw new NotUnderstood}return isReordered||=tables.some(table=>table.isReordered),{rows:computed("from",rows),columns:tables.flatMap(({columns})=>columns),isReordered,tables}}
function joinEnd(code,start){if(code.key(start)===",")return start+1;let at=start;for(;JOIN_WORDS.has(code.key(at));)at++;return code.key(at)==="join"&&!code.isField(start)?at+1:void 0}function readItem(reader,start,scope){
let{code}=reader,at=code.skip(start,"lateral"),table,alias,next;if(code.key(at)==="("){let seesItems=at>start||code.rules.implicitLateral;table=reader.query(inside(code,at),seesItems?scope:{...scope,items:[]}),
next=code.closer(at)+1}else{let named2=readFromItem(code,at);next=named2.end,table=tableOf(reader,named2,{start:at,end:next},scope),named2.kind==="relation"&&(alias=columnKey(named2.parts.at(-1)??""))}
let isFunction=code.key(at)!=="("&&code.key(next-1)===")",suffix=next;next=code.skip(next,"with","ordinality");let name=code.skip(next,"as");(name>next||isAlias(code,name)&&!joinEnd(code,name))&&code.
key(name)!=="with"&&(alias=localNameAt(code,name),next=name+1,code.key(next)==="("&&(isFunction||(table=withNames(reader,table,inside(code,next))),next=code.closer(next)+1)),code.key(next)==="with"&&code.
key(next+1)==="offset"&&(next+=code.key(next+2)==="as"?4:2);let rows=computed(textOf(reader,{start:suffix,end:next}),[table.rows]);return{item:{alias,table:{...table,rows}},next}}function tableOf(reader,named2,span,scope){
let{code,relations}=reader,[first="",...rest]=named2.kind==="relation"?named2.parts:[],isPath=code.rules.arrayPaths&&rest.length>0&&itemsNamed(scope,columnKey(first)).length>0;if(named2.kind!=="relati\
on"||isPath){let value2=named2.kind==="file"?computed(textOf(reader,span),[]):readExpression(reader,span,scope).value;return{rows:value2,columns:[{is:"several",value:value2}]}}let cte=localName(code,first),
ctes=rest.length===0?scopesFrom(scope).find(each=>each.ctes?.has(cte))?.ctes:void 0;if(ctes){let table=ctes.get(cte);if(!table)throw new NotUnderstood;return reader.cteReads.set(table,(reader.cteReads.
get(table)??0)+1),table}let name=named2.parts.join("\0"),known=relations.findIndex(parts=>parts.join("\0")===name),input=known<0?relations.push(named2.parts)-1:known,value=computed(name,[]),star={is:"\
star",input,except:[],value};return{rows:computed(name,[reading(`${input}`)]),columns:[star]}}function readStar(reader,item,star,scope,joined2){let{code}=reader,qualifier=partsOf(code,{start:item.start,end:star}),tables=scope.items.flatMap(({alias,table},index)=>qualifier.length===0?[[index,joined2[index]??
table]]:alias===qualifier.at(-1)?[[index,table]]:[]);if(qualifier.length>1||tables.length===0){let value=evaluate(reader,readExpression(reader,item,scope).value);return{columns:[{is:"several",value}],
modifiers:[value]}}let at=star+1,listAfter=(...words)=>{if(at>=item.end||!words.includes(code.key(at)))return;let list=code.key(at+1)==="("?inside(code,at+1):{start:at+1,end:item.end};return at=Math.min(
list.end+1,item.end),list},[left,replaced,renamed]=[listAfter("exclude","except"),listAfter("replace"),listAfter("rename")];if(at!==item.end)throw new NotUnderstood;let names2=left?namesIn(code,left):
[];for(let name of names2)lookUp(reader,scope,[name]);let columns=tables.flatMap(([index,table])=>(left?without(table,names2,code.rules.renamesDuplicates):table.columns).map(column=>scope.items.length>
1?{...column,value:computed(`${index}`,[column.value])}:column)),modifiers=[];for(let span of replaced?splitAtCommas(code,replaced):[]){let value=readModifier(reader,span,scope),name=localNameAt(code,
span.end-1),isHit=column=>(nameOf(column)??name)===name||/\d$/.test(name);columns=columns.map(column=>isHit(column)?{...column,value:computed("replace",[column.value,value])}:column),modifiers.push(value)}
if(renamed){let value=readModifier(reader,renamed,scope),text=textOf(reader,renamed);columns=[...columns.map(column=>({...column,value:computed(text,[column.value])})),{is:"several",value}],modifiers.
push(value)}return{columns,modifiers}}function readModifier(reader,span,scope){let{value,aggregates,mayAggregate,expands}=readExpression(reader,span,scope);if(aggregates||mayAggregate||expands)throw new NotUnderstood;
return evaluate(reader,value)}var NO_FROM={rows:computed("",[]),columns:[],tables:[],isReordered:!1};function readSelect(reader,span,outer){let{code}=reader,list=selectListAt(code,span.start),clauses=clausesIn(code,{start:Math.min(
list.end,span.end),end:span.end}),scope={outer,items:[],aliases:new Set,mentioned:new Set},fromClause=clauses.get("from"),from=fromClause?readFrom(reader,{...fromClause,start:fromClause.start+1},scope):
NO_FROM,ofJoins=scope.mentioned??new Set,items=list.items.map(item=>readItem2(reader,item,scope,from.tables)),aliased=new Aliases(items),lateral=(mentioned,but)=>code.rules.lateralAliases?aliased.lateralValuesFor(
mentioned,but):[],columnsOf=item=>{let others=lateral(item.mentioned,item);return others.length===0?item.columns:item.columns.map(column=>({...column,value:evaluate(reader,computed("",[column.value,...others]))}))},
expanded=items.map(columnsOf),output={rows:from.rows,columns:expanded.flat(),isReordered:from.isReordered},rows=[from.rows,...lateral(ofJoins)],quantifier={start:span.start+1,end:list.start};for(let[word,
clause]of[["distinct",quantifier],...clauses]){if(word==="from"||clause.start===clause.end)continue;let mentioned=scope.mentioned=new Set;rows.push(readExpression(reader,clause,scope).value),rows.push(
...word==="where"?lateral(mentioned):aliased.valuesFor(mentioned)),["distinct","group","order"].includes(word)&&rows.push(...byPosition(code,clause,output))}for(let[index,{expands,mayAggregate}]of items.
entries())(expands||mayAggregate&&!clauses.has("group"))&&rows.push(...(expanded[index]??[]).map(wholeOf));for(let parts of reader.filters??[]){let mentioned=scope.mentioned=new Set;rows.push(...lookUp(
reader,scope,parts),...aliased.valuesFor(mentioned))}!clauses.has("order")&&takesSomeRows(code,quantifier,clauses)&&rows.push(VOLATILE);let isOneRow=!clauses.has("group")&&items.some(({aggregates})=>aggregates);
return{...output,rows:evaluate(reader,computed(isOneRow?"aggregate":"select",rows))}}function clausesIn(code,span){let starts=outsideBrackets(code,span).filter(at=>startsClause(code,at)),clauses=new Map(
starts.map((start,index)=>[code.key(start),{start,end:starts[index+1]??span.end}]));if(!((starts[0]??span.end)===span.start&&(clauses.get("from")?.start??span.start)===span.start)||clauses.size<starts.
length)throw new NotUnderstood;return clauses}function readItem2(reader,item,scope,joined2){let{code}=reader,mentioned=scope.mentioned=new Set;if(code.key(item.start)==="as")throw new NotUnderstood;if(item.
star!==void 0){let{columns,modifiers}=readStar(reader,item,item.star,scope,joined2);return{columns,alias:modifiers.length>0?"":void 0,values:modifiers,mentioned}}let{start,end}=item.value,isBare=isName(
code,start)&&dottedEnd(code,start)===end&&!NEVER_A_COLUMN.has(code.key(start)),{value:unnamed,aggregates,mayAggregate,expands}=readExpression(reader,item.value,scope),at=item.alias??(isBare?end-1:void 0),
name=at===void 0?void 0:localNameAt(code,at),value=item.alias===void 0?unnamed:computed(reader.spelling[item.alias]??"",[unnamed]);(!isBare||end-start>3||end-start===3&&!isOfItem(code,start,scope))&&evaluate(
reader,value),item.alias!==void 0&&scope.aliases?.add(name??"");let hasStar2=outsideBrackets(code,item).some(each=>code.key(each)==="*"&&code.key(each-1)==="."),column=expands||hasStar2?{is:"several",
value}:name?{is:"named",name,value,isExact:isExactName(code,at??-1)}:{is:"unnamed",value};return{aggregates,mayAggregate,expands,columns:[column],alias:name??"",values:[value],mentioned,hasNameOfColumn:name!==
void 0&&isNamedAfterColumn(code,item,scope)}}function isOfItem(code,at,{items}){return items.some(({alias})=>alias===localNameAt(code,at))}function byPosition(code,{start,end},output){let values=[];if(code.
key(start)==="distinct"&&code.key(start+1)!=="on")return[allOf(output)];for(let at=start+1;at<end;at++){if(code.key(at)==="all"||code.key(at)==="*"&&code.key(at-1)!=="(")return[allOf(output)];if(code.
kind(at)!=="number")continue;if(!hasKnownPositions(output))return[allOf(output)];let column=output.columns[Number(code.text(at))-1];column&&values.push(column.value)}return values}function takesSomeRows(code,quantifier,clauses){
let limit=clauses.get("limit");return!(limit?.end===(limit?.start??0)+2&&code.text(limit.end-1)==="0")&&(quantifier.end>quantifier.start+1||["limit","offset","fetch"].some(word=>clauses.has(word)))}function readQuery(reader,span,outer){let{code}=reader,scope=code.key(span.start)==="with"?{outer,items:[],ctes:new Map}:outer,start=scope===outer?span.start:readCtes(reader,span.start+1,scope),operators=outsideBrackets(
code,{start,end:span.end}).filter(at=>isSetOperator(code,at));if(operators.length===0&&code.key(start)==="select")return readSelect(reader,{...span,start},scope);let joiners=operators.map(at=>({start:at,
end:code.skip(code.skip(code.skip(at+1,"all"),"distinct"),"by","name")})),last={start:joiners.at(-1)?.end??start,end:span.end},end=outsideBrackets(code,last).find(at=>startsTail(code,at))??span.end,branches=[
start,...joiners.map(joiner=>joiner.end)].map((first,index)=>readBranch(reader,{start:first,end:operators[index]??end},scope)),table=combine(reader,branches,joiners.map(joiner=>textOf(reader,joiner).toLowerCase()));
if(end===span.end)return table;let tail=readExpression(reader,{start:end,end:span.end},{outer:scope,items:[{table}]}).value,parts=[table.rows,tail,allOf(table),...code.key(end)==="order"?[]:[VOLATILE]];
return{...table,rows:evaluate(reader,computed("",parts))}}function readCtes(reader,first,scope){let{code}=reader,isRecursive=code.key(first)==="recursive"||code.rules.implicitRecursion===!0,list=[],at=code.
skip(first,"recursive");for(let isMore=!0;isMore;){let cte=readCte(code,at,isRecursive);if(!cte||code.key(code.key(at+1)==="("?code.closer(at+1)+1:at+1)!=="as")throw new NotUnderstood;list.push([at,cte]),
scope.ctes?.set(cte.name,void 0),at=inside(code,cte.body).end+1,isMore=code.key(at)===","&&code.key(at+1)!=="select",at=code.skip(at,",")}for(let[start,{name,body}]of list){isRecursive||scope.ctes?.delete(
name);let query=reader.query(inside(code,body),scope),table=code.key(start+1)==="("?withNames(reader,query,inside(code,start+1)):query;scope.ctes?.set(name,table),code.key(body-1)==="materialized"&&code.
key(body-2)==="as"&&reader.cteReads.set(table,1)}return at}function startsTail(code,at){let word=code.key(at),takesNumber=(word==="limit"||word==="offset")&&code.kind(at+1)==="number";return startsClause(
code,at)&&(takesNumber||word==="order"||word==="fetch")}function readBranch(reader,span,scope){let{code}=reader,word=code.key(span.start);if(word==="select")return readSelect(reader,span,scope);if(word===
"("&&code.closer(span.start)===span.end-1)return reader.query(inside(code,span.start),scope);if(word!=="values")throw new NotUnderstood;let value=evaluate(reader,readExpression(reader,span,scope).value);
return{rows:value,columns:[{is:"several",value}]}}function combine(reader,branches,operators){let[first,second]=branches;if(!first)throw new NotUnderstood;if(!second)return first;let all=evaluate(reader,
computed(operators.join(),branches.map(allOf))),keepsRows=operators.every(operator=>operator===" union all"),rows=computed(operators.join(),[...branches.map(branch=>branch.rows),...keepsRows?[]:[all]]),
isAligned=branches.every(branch=>hasKnownPositions(branch)&&branch.columns.length===first.columns.length),byName=operators.some(operator=>operator.endsWith("name")),columns=first.columns.map((column,at)=>{
let value=isAligned&&!byName?computed("",branches.flatMap(branch=>branch.columns[at]?.value??[])):all;return column.is==="star"?{is:"several",value}:{...column,value}});return{rows,columns:byName?[...columns,
{is:"several",value:all}]:columns,isReordered:first.isReordered}}var PSEUDO_COLUMNS=wordSet("rowid rownum ctid xmin xmax cmin cmax tableoid _metadata _table_suffix _file_name"),BY_PLACE_OR_TIME=wordSet("positional tablesample system_time"),CLAUSES_ON_A_TABLE=wordSet(
"changes at before sample"),LIMITS=wordSet("limit top offset");function isStorageAt(code,at){if(!isName(code,at))return!1;let[key,next]=[code.key(at),code.key(at+1)],name=code.kind(at)==="quoted"?code.
text(at).slice(1,-1).toLowerCase():key;return PSEUDO_COLUMNS.has(name)||name.startsWith("metadata$")||name.startsWith("_partition")||BY_PLACE_OR_TIME.has(key)||next==="("&&CLAUSES_ON_A_TABLE.has(key)||
key==="as"&&next==="of"||key==="using"&&next==="sample"}function readsStorage(code){return code.tokens.some((_token,at)=>isStorageAt(code,at))}function followsRowOrder(code){let hasOrder=at=>code.around.
some((bracket,each)=>bracket===code.around[at]&&code.key(each)==="order");return code.tokens.some((_token,at)=>{let[key,next]=[code.key(at),code.text(at+1)];return LIMITS.has(key)&&code.kind(at+1)==="\
number"&&next!=="0"||key==="fetch"||key==="distinct"&&code.key(at+1)==="on"?!hasOrder(at):next==="("&&followsOrder(code,at)})}var NOT_UNDERSTOOD=wordSet("pivot unpivot pivot_wider pivot_longer match_recognize natural semi anti corresponding |> ;"),NOT_UNDERSTOOD_CALLS=wordSet("columns identifier"),NOT_UNDERSTOOD_BEFORE_BY=wordSet(
"connect cluster distribute sort"),DEEPEST=100;function outlineOf(code,spelling,options={}){if(code.rules.unknownSyntax||code.tokens.some((_token,at)=>isNotUnderstood(code,at)))return;let depth=0,reader={
ofEachBuild:options.ofEachBuild,filters:options.filters,code,spelling,relations:[],evaluated:new Set,named:new Set,needs:new Map,cteReads:new Map,aggregates:0,query(span,scope){if(++depth>DEEPEST)throw new NotUnderstood;
let table=readQuery(reader,span,scope);return depth--,table}};return ifUnderstood(()=>{let{rows,columns}=reader.query({start:0,end:code.length},{items:[]});for(let{value}of columns)evaluate(reader,value);
let usesSoFar=()=>reader.relations.map((_parts,input)=>useOf(reader,input,columns)),uses=usesSoFar(),stored=options.storesCtes?[...reader.cteReads].filter(([,count2])=>count2>1):[];for(let[cte]of stored)
evaluate(reader,allOf(cte));return{relations:reader.relations,uses,rows:dependenceOf(rows),columns:columns.map(outlineColumnOf),needs:[...reader.needs.values()],usesIfStored:stored.length>0?usesSoFar():
void 0}})}function namesInFragment(code){return ifUnderstood(()=>code.tokens.flatMap((_token,at)=>{let isStar=code.key(at)==="*"&&["(",",",".","select","distinct"].includes(code.key(at-1));if(isNotUnderstood(
code,at)||isStar&&code.key(at-2)!=="count")throw new NotUnderstood;if(!isName(code,at)||code.key(at-1)===".")return[];let end=dottedEnd(code,at),parts=partsOf(code,{start:at,end:code.key(end)==="("?end-
1:end});return parts.length>0?[parts]:[]}))}function ifUnderstood(read){try{return read()}catch(error){if(error instanceof NotUnderstood)return;throw error}}function isNotUnderstood(code,at){let[key,next]=[
code.key(at),code.key(at+1)];return isStorageAt(code,at)?!0:code.kind(at)==="quoted"?code.rules.quotedPatterns===!0&&/[.*+?[(|]/.test(code.text(at)):key.startsWith("$")||key.endsWith("#")&&code.kind(at+
1)==="number"||key.startsWith("unnamed_subquery")||NOT_UNDERSTOOD.has(key)||next==="("&&NOT_UNDERSTOOD_CALLS.has(key)||next==="by"&&NOT_UNDERSTOOD_BEFORE_BY.has(key)||key==="lateral"&&next==="view"}function dependenceOf({
logic,reads,volatile}){return{logic,reads:[...reads],volatile:volatile||void 0}}function outlineColumnOf(column){let{logic,reads,volatile}=dependenceOf(column.value),star=column.is==="star"?{input:column.
input,except:column.except}:void 0,isExact=column.is==="named"&&column.isExact;return{logic,reads,volatile,name:isExact?void 0:nameOf(column),star}}function useOf({evaluated,named:named2},input,output){
let columnsIn3=reads=>[...reads].map(parseRead).flatMap(read=>read.input===input?read.column??[]:[]).sort(),values=columnsIn3(evaluated),stars=output.flatMap(column=>column.is==="star"&&column.input===
input?[column.except]:[]),allBut=values.includes("")?[]:stars[0]?.filter(name=>stars.every(except=>except.includes(name))),used=new Set(values);return{values:values.filter(Boolean),allBut:allBut?.filter(
name=>!used.has(name)),names:columnsIn3(named2).filter(name=>!used.has(name))}}var ArrayPaths=class{undecided=new Map;paths=new Set;consider(firstPart,candidate){candidate.block.aliases?.has(firstPart)?this.paths.add(candidate.at):this.undecided.has(firstPart)?this.undecided.get(
firstPart)?.push(candidate):this.undecided.set(firstPart,[candidate])}close(block){for(let alias of block.aliases??[]){let candidates=this.undecided.get(alias)??[];for(let last=candidates.at(-1);last&&
last.at>block.start;last=candidates.at(-1))last.block!==block&&last.visibleFrom<=block.start&&this.paths.add(last.at),candidates.pop()}}has(at){return this.paths.has(at)}};var STARTS_A_QUERY=wordSet("select with from values"),SHORTHANDS=wordSet("table pivot unpivot pivot_wider pivot_longer summarize describe"),SET_OPERATORS2=wordSet("union intersect except"),KEYWORDS2=new Set(
[...STARTS_A_QUERY,...SHORTHANDS,...SET_OPERATORS2,...wordSet("join straight_join apply using delete merge update where by returning |> set window view share")]);function findReads(code){return new Walk(
code).run()}var Walk=class{constructor(code){this.code=code;this.frame=this.newFrame(-1,{start:-1},-1)}code;reads={items:[],hasImplicitStar:!1};outer=[];ctes=new CteScope;cteBodies=new Map;arrayPaths=new ArrayPaths;frame;run(){
let{code}=this;for(let at=0;at<code.length;)at=this.step(at);return this.endQuery(code.length),this.reads.items=this.reads.items.filter(({at})=>!this.arrayPaths.has(at)),this.reads}step(at){let{code,frame}=this,
key=code.key(at);if(isOpener(key))this.open(at);else if(isCloser(key))this.close(at);else if(key===";")this.endQuery(at),this.ctes.shrinkTo(frame.outerCtes);else{if(frame.expectsItem&&!this.startsQuery(
at))return this.item(at);key===","?(frame.expectsItem=frame.list==="from"||frame.list==="values"&&mayBeName(code,at+1),frame.expectsItem&&(frame.list="from")):KEYWORDS2.has(key)&&!code.isField(at)&&this.
keyword(key,at)}return at+1}startsQuery(at){let key=this.code.key(at);return STARTS_A_QUERY.has(key)||SHORTHANDS.has(key)&&isShorthandQuery(this.code,at)}keyword(key,at){let{code,frame}=this,expectedItem=frame.
expectsItem;if(frame.expectsItem=!1,key==="select")frame.verb!=="from"&&this.startBlock(at),frame.verb=key,frame.list="other";else if(key==="from"&&isFromClause(code,at,frame.bracket))frame.verb||=key,
frame.sawFrom=!0,code.key(at-1)!=="delete"&&this.expectList();else if(key==="join"||key==="straight_join"||key==="apply")frame.sawFrom&&isJoin(code,at)&&this.expectList();else if(key==="using"&&(frame.
verb==="delete"||frame.verb==="merge"))frame.verb=key,this.expectList();else if(key==="delete"||key==="merge"||key==="update")frame.verb||=key;else if(key==="values")expectedItem&&(frame.list=code.key(
at-1)==="("?"other":"values");else if(key==="with"){expectedItem&&(frame.list="other");let first=code.skip(at+1,"recursive");this.expectCte(first,first>at+1||code.rules.implicitRecursion===!0)}else SET_OPERATORS2.
has(key)&&code.key(at-1)!=="*"?(this.endQuery(at),frame.cte?.recursive&&key==="union"&&this.ctes.add(frame.cte.name)):SHORTHANDS.has(key)&&isShorthandQuery(code,at)&&(this.reads.hasImplicitStar=!0,frame.
list="other",frame.expectsItem=frame.sawFrom=!0);endsFromList(code,at)&&(frame.list="other")}item(at){let{code,frame}=this,prefix=fromItemPrefix(code,at);if(prefix>0)return at+prefix;frame.expectsItem=
!1;let item=readFromItem(code,at);if(item.kind!=="relation")return this.reads.items.push({at,...item}),this.noteAlias(item.end),readName(code,at)?.end??at+1;let first=localName(code,item.parts[0]??"");
return(item.parts.length>1||!this.ctes.has(first))&&this.reads.items.push({at,...item}),code.rules.arrayPaths&&item.parts.length>1&&!code.text(at).includes(".")&&this.arrayPaths.consider(first,{at,block:frame.
block,visibleFrom:frame.visibleFrom}),this.noteAlias(item.end,code.rules.implicitAliases?item.parts.at(-1):void 0),item.end}noteAlias(start,implicit){let{code,frame}=this;if(!code.rules.arrayPaths)return;
let at=code.skip(start,"as"),alias=(isAlias(code,at)?readName(code,at)?.parts[0]:void 0)??implicit;alias&&(frame.block.aliases??=new Set).add(localName(code,alias))}open(at){let parent=this.frame;this.
outer.push(parent),this.frame=this.newFrame(at,parent.block,parent.expectsItem?at:parent.visibleFrom),parent.expectsItem&&(parent.expectsItem=!1,this.noteAlias(this.code.closer(at)+1),this.expectList())}close(at){
let parent=this.outer.pop();if(!parent)return;let{cte,outerCtes}=this.frame;this.endQuery(at),this.ctes.shrinkTo(outerCtes),this.frame=parent,cte&&(this.ctes.add(cte.name),this.code.key(at+1)===","&&this.
expectCte(at+2,cte.recursive))}newFrame(bracket,block,visibleFrom){let cte=this.cteBodies.get(bracket),outerCtes=this.ctes.size;return{bracket,list:"other",expectsItem:!1,sawFrom:!1,verb:"",block,visibleFrom,
outerCtes,cte}}expectList(){this.frame.list="from",this.frame.expectsItem=this.frame.sawFrom=!0}expectCte(at,recursive){let cte=readCte(this.code,at,recursive);cte&&this.cteBodies.set(cte.body,cte)}startBlock(at){
let{frame}=this;frame.block.start>=frame.bracket&&this.arrayPaths.close(frame.block),frame.block={start:at}}endQuery(at){let{frame}=this;frame.verb==="from"&&(this.reads.hasImplicitStar=!0),this.startBlock(
at),frame.verb="",frame.list="other",frame.expectsItem=frame.sawFrom=!1}};var STARTS_A_QUERY2=wordSet("select with from"),TAKES_SOME_ROWS=wordSet("limit top fetch offset sample tablesample rownum"),RANKS2=wordSet("row_number rank dense_rank ntile percent_rank cume_dist"),ENDS_A_COMPARISON=wordSet(
"where and or on having when then else select from , group order union qualify"),COMPARISONS=wordSet("> >= < <= = <> != between in like");function selfReadOf(code,reads){if(reads.length===0)return;let query=new SelfReadingQuery(
code,reads),bounds=reads.filter(at=>!query.isAntiJoin(at)),hasAntiJoin=bounds.length<reads.length;return query.limitsRows(hasAntiJoin)||!bounds.every(at=>query.isLowerBound(at))?"catches-up":hasAntiJoin||
bounds.every(at=>query.takesOnlyNewRows(at))?"takes-new":"takes-again"}function queryAround(code,at){let open=code.around[at]??-1;for(;open>=0&&!STARTS_A_QUERY2.has(code.key(open+1));)open=code.around[open]??
-1;return open}var SelfReadingQuery=class{constructor(code,reads){this.code=code;this.dependent=reachable(reads.map(at=>queryAround(this.code,at)),open=>open<0?[]:this.usesOf(open).map(at=>queryAround(
this.code,at)))}code;dependent;usesOf(open){let{code}=this;if(code.key(open-1)!=="as"&&code.key(open-1)!=="materialized")return[open];let isPlain=code.key(open-1)==="as"&&code.kind(open-2)!=="symbol";
return indexesFrom(open,code.length).filter(at=>!isPlain||nameAt(code,at)===nameAt(code,open-2))}limitsRows(hasAntiJoin){let{code}=this;return code.tokens.some((_token,at)=>{let key=code.key(at);return code.
isField(at)||!this.dependent.has(queryAround(this.code,at))?!1:key==="min"?code.key(at+1)==="("&&(this.isInScalarSubquery(at)||this.isUngrouped(at)):TAKES_SOME_ROWS.has(key)||key==="distinct"&&code.key(
at+1)==="on"&&(hasAntiJoin||!this.has(at,code.length,"desc"))||RANKS2.has(key)&&code.key(at+1)==="("&&(hasAntiJoin||!this.picksLatestOfEachKey(at))})}takesOnlyNewRows(at){let{code}=this,open=queryAround(
this.code,at),close=code.closer(open),hasOffset=this.find(open,close+2,["-","interval","dateadd","date_add","date_sub","date_trunc"])<close+2;return code.key(open-1)===">"&&!hasOffset}isAntiJoin(at){let{
code}=this,open=queryAround(this.code,at);if(this.isNegated(open))return!1;if(code.key(open-2)==="not"&&["exists","in"].includes(code.key(open-1)))return!0;if(code.key(at-1)!=="join")return!1;let end=open<
0?code.length:code.closer(open),isOuter=code.key(at-2)==="left"||code.key(at-2)==="outer"&&code.key(at-3)==="left";return code.key(at-2)==="anti"||isOuter&&this.has(this.find(at,end,["where"]),end,"is",
"null")}isLowerBound(at){let{code}=this,open=queryAround(this.code,at);if(open<0||!this.has(open,at,"max","(")||this.isNegated(open))return!1;let end=code.closer(open);if(code.key(open-1)==="as")return this.
find(end,code.length,["<","<=","between"])===code.length&&this.find(end,code.length,[">",">="])<code.length;for(;open>=0;open=this.code.around[open]??-1){let[left,right]=[this.comparisonBeside(open,-1),
this.comparisonBeside(code.closer(open),1)];if(left||right)return left?left.startsWith(">"):right==="<"||right==="<=";if(STARTS_A_QUERY2.has(code.key((this.code.around[open]??-1)+1)))return!1}return!1}isNegated(open){
for(let at=this.code.around[open]??-1;at>=0;at=this.code.around[at]??-1)if(this.code.key(["exists","in"].includes(this.code.key(at-1))?at-2:at-1)==="not")return!0;return!1}comparisonBeside(from,step){
let level=this.code.around[from]??-1,end=level<0?this.code.length:this.code.closer(level);for(let at=from+step;at>level&&at<end;at+=step){let key=this.code.around[at]===level?this.code.key(at):"";if(COMPARISONS.
has(key))return key;if(ENDS_A_COMPARISON.has(key))break}}picksLatestOfEachKey(at){let{code}=this,open=code.skip(code.closer(at+1)+1,"over");return code.key(open)==="("&&["partition","desc"].every(word=>this.
has(open,code.closer(open),word))}isUngrouped(at){let{code}=this;return code.key(code.closer(at+1)+1)!=="over"&&!this.has(at,code.length,"group")}isInScalarSubquery(at){let open=queryAround(this.code,
at);return open>=0&&(!["as","from","join"].includes(this.code.key(open-1))||!this.has(open,this.code.closer(open),"group"))}find(from,to,keys){let at=from;for(;at<to&&!keys.includes(this.code.key(at));)
at++;return at}has(from,to,...words){for(let at=from;at<to;at++)if(this.code.skip(at,...words)>at)return!0;return!1}};var PICKS_A_VALUE=wordSet("max min any_value cast"),CHOOSES_A_VALUE=wordSet("greatest least coalesce max min"),COMPARISONS2=wordSet("> >= < <= = <> != in not between"),ENDS_A_LIST=wordSet("by select a\
s from having qualify"),TIMESTAMP2=/^(?:timestamp|datetime)/,ENDS_A_NAME=new Set([",",")","asc","desc","nulls","from",";",""]),ANY_COLUMN="*";function operandsOf(code,selfReads){let ownQueries=new Set(
selfReads.map(at=>queryAround(code,at))),isOfOwnTable=at=>ownQueries.size>0&&ownQueries.has(queryAround(code,at)),names2=indexesFrom(0,code.length).filter(at=>isName(code,at)),hasUnion=names2.some(at=>isSetOperator(
code,at)),renamed=new Set((hasUnion?renamedByUnions(code):[]).flatMap(({value})=>indexesFrom(value.start,value.end))),columns=names2.filter(at=>code.key(at+1)!=="("&&(code.key(at+1)!=="."||code.key(at+
3)==="(")&&!["as","::"].includes(code.key(at-1))),ofInputs=columns.filter(at=>!(isOfOwnTable(at)&&queryAround(code,at)>=0)),days=new Set(ofInputs.filter(at=>grainOfColumn(code,at)==="day")),used=ofInputs.
filter(at=>code.key(at+1)!=="is"&&!days.has(at)&&(renamed.has(at)||!isPassedOn(code,at))),distinct=some=>[...new Set(some.map(at=>nameAt(code,at)))];return{used:[...distinct(used),...takesWholeRow(code,
names2)||indexesFrom(0,code.length).some(at=>renamesByPlace(code,at)||isStarAsValue(code,at)||namesByPattern(code,at))?[ANY_COLUMN]:[]],computed:distinct(used.filter(at=>!isComparand(code,at))),days:distinct(
[...days]),sortedBy:[...distinct(ofInputs.filter(at=>isInListOfKeys(code,at))),...code.tokens.some((_,at)=>sortsByPlace(code,at))?[ANY_COLUMN]:[]],ofOwnTable:distinct(columns.filter(isOfOwnTable))}}function takesWholeRow(code,names2){
let isArgument=(start,end)=>code.key(start-1)==="("&&code.key(end)===")"&&code.key(start-2)!=="count",values=names2.filter(at=>code.key(at-1)!=="."&&(code.key(at+1)==="::"||isArgument(at,code.skip(at+
1,".","*"))));if(values.length===0)return!1;let namesTable=at=>{let before=at-(code.key(at-1)==="as"?2:1);if(code.key(before)===")")return code.key(before-1)!=="("&&standsForTable(code,code.around[before-
1]??-1);for(!["from","join","."].includes(code.key(before))&&isName(code,before)&&before--;code.key(before)===".";)before-=2;let open=code.around[at]??-1;return["from","join"].includes(code.key(before))&&
open===queryAround(code,at)&&code.key(at+1)!=="."},taken=new Set(values.map(at=>nameAt(code,at)));return names2.some(at=>taken.has(nameAt(code,at))&&namesTable(at))}function sortsByPlace(code,at){return code.
key(at)==="by"?code.kind(at+1)==="number"||code.key(at+1)==="all":code.key(at)==="distinct"&&code.key(at-1)==="select"&&code.key(at+1)!=="on"}function isInListOfKeys(code,at){let before=at-1;for(;[".",
","].includes(code.key(before))||isName(code,before)&&!ENDS_A_LIST.has(code.key(before));)before--;return code.key(before)==="by"}function namesByPattern(code,at){return code.key(at)==="unpivot"||code.
key(at)==="columns"&&code.key(at+1)==="("}function isComparand(code,at){let[start,end]=[startOfName(code,at),at+1];for(let open=code.around[start]??-1;CHOOSES_A_VALUE.has(code.key(open-1));open=code.around[start]??
-1)[start,end]=[open-1,code.closer(open)+1];return code.key(end)==="::"&&TIMESTAMP2.test(code.key(end+1))&&(end+=2),COMPARISONS2.has(code.key(end))||COMPARISONS2.has(code.key(start-1))||start<at&&["as",
","].includes(code.key(end))}function isStarAsValue(code,at){return code.key(at)==="*"&&code.key(at-1)==="select"&&code.key(at-2)==="("&&at>2&&!standsForTable(code,at-2)&&!["exists","lateral","distinc\
t","except","intersect","using"].includes(code.key(at-3))}function renamesByPlace(code,at){if(code.key(at+1)!=="("||!isPlainName(code,at)||!isPlainName(code,at+2))return!1;let after=code.closer(at+1)+
1;if(code.skip(after,"as","(")>after)return code.key(after+2)!=="values";let table=at-(code.key(at-1)==="as"?2:1);if(code.key(table)===")"){let open=code.around[table-1]??-1;return["select","with"].includes(
code.key(open+1))&&standsForTable(code,open)}return table=startOfName(code,table),isPlainName(code,table)&&["from","join",","].includes(code.key(table-1))}function renamedByUnions(code){let nameOf2=({
alias,end})=>nameAt(code,alias??end-1),firsts=new Map;return indexesFrom(0,code.length).flatMap(select=>{if(code.key(select)!=="select")return[];let{items}=selectListAt(code,select),start=code.key(select-
1)==="("?select-1:select,level=code.around[start]??-1;if(![start-1,start-2].some(at=>isSetOperator(code,at)))return firsts.set(code.around[select]??-1,items),start<select&&isSetOperator(code,code.closer(
start)+1)&&firsts.set(level,items),[];let first=firsts.get(level)?.map(nameOf2)??[],hasPlaces=first.length===items.length&&!first.includes("*");return items.filter((item,at)=>hasPlaces?first[at]!==nameOf2(
item):!first.includes(nameOf2(item)))})}function isPassedOn(code,at){let[start,end]=[startOfName(code,at),at+1];if(code.key(end)==="as"&&code.key(start-2)==="cast"&&code.key(end+2)==="("&&Number(code.
text(end+3))<19&&!TIMESTAMP2.test(code.key(end+1))||(code.key(start-1)==="("&&PICKS_A_VALUE.has(code.key(start-2))&&[")","as"].includes(code.key(end))&&([start,end]=[start-2,code.closer(start-1)+1]),code.
key(end)==="::"&&code.key(end+1)!=="date"&&(end+=2),!["select","distinct",",","by"].includes(code.key(start-1))))return!1;if(code.key(end)==="as"){let name=nameAt(code,at);if(name!==nameAt(code,end+1)&&
!MAY_HOLD_BUILD.test(name))return!1}else if(!ENDS_A_NAME.has(code.key(end))&&!startsClause(code,end)&&!isSetOperator(code,end))return!1;let open=code.around[start]??-1;return open<0||code.key(open-1)===
"over"?!0:["select","with"].includes(code.key(open+1))&&standsForTable(code,open)}var BEFORE_STAR=wordSet("select distinct all returning , . ( {"),AFTER_STAR=wordSet("from except exclude rename ilike , )");function hasStar(code){return code.tokens.some((_token,at)=>{let key=code.key(
at);return key==="columns"?code.rules.columnsExpression===!0&&code.key(at+1)==="(":key==="*"&&!isCounted3(code,at)&&!isMultiplication(code,at)})}function isCounted3(code,at){let first=code.key(at-1)===
"."?at-2:at;return code.key(first-1)==="("&&/^count(?:_big)?$/.test(code.key(first-2))}function isMultiplication(code,at){return!BEFORE_STAR.has(code.key(at-1))&&!AFTER_STAR.has(code.key(at+1))}function analyzeSql(sql,dialect){let source=cleanText(sql),rules=rulesOf(dialect),tokens=scan(source,rules);if(!tokens)return{normal:source,canonical:()=>source,beyondRows:()=>"storage",outline:()=>{},
relations:[],files:[],opaque:["SQL that cannot be tokenised"],calls:[],readsSession:!1,readsClock:!1,clockUse:()=>{},operands:()=>({used:[],computed:[],days:[],sortedBy:[],ofOwnTable:[]}),selfRead:()=>{},
buildColumns:()=>({constants:[],withStrings:[],copies:[]}),selectsStar:!1};let code=new Code(source,tokens,rules),{items,hasImplicitStar}=findReads(code),relations=new Map,files=new Set,opaque=new Set;
for(let item of items){let text=code.slice(item.at,item.end-1);if(item.kind==="file")files.add(withVirtualColumns(code,text));else if(item.kind==="opaque")opaque.add(excerpt(text));else if(item.kind===
"relation"){let key=item.parts.join("\0");relations.has(key)||relations.set(key,{parts:item.parts,sql:text})}}let{names:names2,stateReads,readsSession}=findCalls(code),reported=items.filter(({kind})=>kind===
"opaque");for(let{at,end}of stateReads)reported.some(item=>item.at<=at&&at<item.end)||opaque.add(excerpt(code.slice(at,Math.min(end,code.length)-1)));let hasClock=readsClock2(code),readsOf=isOwn=>items.
flatMap(item=>item.kind==="relation"&&isOwn(item.parts)?item.at:[]),spelling;return{normal:joinTokens(tokens),canonical:()=>joinTokens(respelled(tokens,spelling??=spellingOf(code))),beyondRows:()=>readsStorage(
code)?"storage":followsRowOrder(code)?"order":void 0,outline(options){let outline=outlineOf(code,spelling??=spellingOf(code),options);return outline?.relations.length===relations.size&&outline.relations.
every(parts=>relations.has(parts.join("\0")))?outline:void 0},relations:[...relations.values()],files:[...files],opaque:[...opaque],calls:names2,readsSession,readsClock:hasClock,clockUse:options=>hasClock||
options?.isPrinted?clockUseOf(code,options):void 0,operands:isOwn=>operandsOf(code,readsOf(isOwn)),selfRead:isOwn=>selfReadOf(code,readsOf(isOwn)),buildColumns:()=>findBuildColumns(code),selectsStar:hasImplicitStar||
hasStar(code)}}function withVirtualColumns(code,file){let used=["filename","file_index","file_row_number"].filter(name=>code.tokens.some((_token,at)=>code.key(at)===name&&!["=",":="].includes(code.key(
at+1))&&code.key(at-1)!=="as"));return used.length>0?`(select *, ${used.join(", ")} from ${file})`:file}var ISO_OFFSET=/^(?:UTC|GMT|UT)?([+-])(\d\d?):?(\d\d)?$/i,TIMESTAMP3=/^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(.*)$/;function zoneOf(answer,offsetSeconds){let text=answer?.trim()??"",stated=offsetSeconds?Number(offsetSeconds)/60:void 0,named2=/^[a-z]/i.test(text)?minutesIn(text):void 0;if(named2!==void 0&&(stated===
void 0||stated===named2))return text;let minutes=stated??minutesOf(text)??0;return minutes===0?"UTC":[`Etc/GMT${minutes>0?"-":"+"}${Math.abs(minutes)/60}`,...Intl.supportedValuesOf("timeZone")].find(zone=>minutesIn(
zone)===minutes)??String(minutes)}function minutesOf(text){let[,sign,hours,minutes="0"]=ISO_OFFSET.exec(text)??[];if(sign)return(sign==="-"?-1:1)*(Number(hours)*60+Number(minutes));let[,day,time,zone]=TIMESTAMP3.
exec(text)??[];if(day)return zone?minutesOf(zone)??minutesIn(zone):Math.round((Date.parse(`${day}T${time}Z`)-Date.now())/9e5)*15}function minutesIn(timeZone){if(timeZone==="UTC")return 0;try{let parts=new Intl.
DateTimeFormat("en",{timeZone,timeZoneName:"longOffset"}).formatToParts();return minutesOf(parts.find(({type})=>type==="timeZoneName")?.value??"")??0}catch{return}}function hashAnswer({isListing},rows){return hashOf(isListing?rows.map(row=>JSON.stringify(row)).sort():rows)}function answersThrough(runner,{settings="",unlisted}={}){if(runner.runWithHeader)return async questions=>{
let answers=await runner.runWithHeader?.(questions.map(({sql})=>settings+sql));return questions.map((question,index)=>{let answer=answers?.[index];if(!answer||!("rows"in answer))return;let isKept=(_,at)=>!question.
isListing||!unlisted?.test(answer.rows[0]?.[at]??"");return hashAnswer(question,answer.rows.map(row=>row.filter(isKept)))})}}function tryEach(trials){return Promise.all(Object.entries(trials).map(async([claim,trial])=>({claim,holds:await trial().catch(()=>!1)})))}var UNITS=[[/^(s|secs?|seconds?)$/,1e3],[/^(m|mins?|minutes?)$/,6e4],[/^(h|hrs?|hours?)$/,36e5],[/^(d|days?)$/,864e5],[/^(w|weeks?)$/,6048e5]];function parseDuration(text){let lower2=text.trim().toLowerCase();
if(lower2==="0")return 0;if(!/^(\d+(\.\d+)?\s*[a-z]+\s*)+$/.test(lower2))return;let total=0;for(let[,count2="",unit=""]of lower2.matchAll(/([\d.]+)\s*([a-z]+)/g)){let size=UNITS.find(([pattern])=>pattern.
test(unit))?.[1];if(size===void 0)return;total+=Number(count2)*size}return total}function knownSeconds(items){let times=items.flatMap(item=>item?.seconds??[]);return times.length>0?times.reduce((sum,each)=>sum+
each):void 0}function totalSeconds(items){return knownSeconds(items)??0}function formatSeconds(seconds){if(seconds<10)return`${seconds.toFixed(1)} s`;let whole=Math.round(seconds);if(whole<60)return`${whole}\
 s`;let minutes=Math.floor(whole/60);return minutes<60?`${minutes} min ${whole%60} s`:`${Math.floor(minutes/60)} h ${minutes%60} min`}var UNITS2=["hour","day","month","year"],LENGTHS={hour:864e5/24,day:864e5};function numberOf(time,unit){let length=LENGTHS[unit];if(length)return Math.floor(time/length);let date=new Date(time);return unit===
"year"?date.getUTCFullYear():date.getUTCFullYear()*12+date.getUTCMonth()}function startOf(time,unit,later=0){let[number,length]=[numberOf(time,unit)+later,LENGTHS[unit]];return length?number*length:new Date(
0).setUTCFullYear(0,unit==="year"?number*12:number)}function unitAround(time,unit){return[startOf(time,unit),startOf(time,unit,1)]}function countIn(spans,unit){return spans.reduce((sum,[start,end])=>sum+
numberOf(end,unit)-numberOf(start,unit),0)}function joined(spans){let result=[];for(let[start,end]of spans.filter(([from,to])=>from<to).sort(([a],[b])=>a-b)){let last=result.at(-1);last&&start<=last[1]?
last[1]=Math.max(last[1],end):result.push([start,end])}return result}function without2(spans,others){let holes=joined(others),next=0;return joined(spans).flatMap(([from,end])=>{let left=[],start=from;
for(let hole=holes[next];hole&&hole[0]<end&&(left.push([start,hole[0]]),start=Math.max(start,hole[1]),!(hole[1]>end));hole=holes[next])next+=1;return joined([...left,[start,end]])})}function within(spans,others){
return without2(spans,without2(spans,others))}function placeIn(spans,time){for(let[low,high]=[0,spans.length];low<high;){let middle=low+high>>1,[start,end]=spans[middle];if(time<start)high=middle;else if(time>=
end)low=middle+1;else return middle}return-1}var MOST_SPANS=200,SQL_TIMES={quote,kindOf:type=>/^timestamp/i.test(type)?"timestamp":/^date/i.test(type)&&!/^date(?:multi)?range/.test(type)?"date":void 0,seconds:column=>`extract(epoch from ${column}\
)`},literalOf=time=>`'${new Date(time).toISOString().slice(0,19).replace("T"," ")}+00:00'`,TAG_LENGTH=6,tagOf=name=>hashText(name).slice(0,TAG_LENGTH);function columnsFor(columns,use){let tags=typeof use==
"string"?use.split(" "):projectionOf(columnsToHash(columns,use),use).names.map(tagOf),wanted=new Set(tags);return columns.filter(([name])=>wanted.has(tagOf(name))).sort(([a],[b])=>a<b?-1:1)}function queryOf(hasher,dialect,request,columns){
let{relation,column:written,unit,spans,uses}=request;if(!columns?.length)return{error:"it is missing or not granted"};let bare=written.replace(/^["`](.*)["`]$/,"$1"),alike=columns.filter(([name2])=>name2.
toLowerCase()===bare.toLowerCase()),[name,type]=alike.length===1&&alike[0]||[],kind=type&&dialect.kindOf(type);if(!name||!kind)return{error:"its event_time does not name one column that is a date or a\
 timestamp"};if(kind==="date"&&unit==="hour")return{error:"its event_time is a date, and the batches are hours"};let column=dialect.quote(name),bound=(operator,time)=>(dialect.compared?.(column,literalOf(
time))??[column,literalOf(time)]).join(` ${operator} `),filter=(spans.length>MOST_SPANS?joined([[spans[0]?.[0]??0,spans.at(-1)?.[1]??0]]):spans).map(([start,end])=>`${bound(">=",start)} and ${bound("<",
end)}`).join(" or "),seconds=dialect.seconds(column,type),used=uses.map(use=>columnsFor(columns,use)),shapes=[...new Set(used.map(list=>hashOf(list)))],places=used.map(list=>shapes.indexOf(hashOf(list))),
lists=shapes.map((_,at)=>used[places.indexOf(at)]??[]),sql=hasher.query(relation,lists,{value:`min(${seconds})`,clauses:` where ${filter} group by floor(${seconds} / ${864e5/(unit==="hour"?24e3:1e3)})`});
return sql?{sql,lists,places}:{error:"a column has a type that cannot be hashed"}}async function hashBatches(hasher,dialect,requests){let listed=await hasher.columns(requests.map(({relation})=>relation)),
queries=requests.map((request,at)=>queryOf(hasher,dialect,request,listed[at])),answers=(await hasher.run(queries.flatMap(query=>"sql"in query?query.sql:[]))).values();return queries.map((query,index)=>{
if("error"in query)return query;let answer=answers.next().value??{error:"no answer"};if("error"in answer)return{error:rowError(answer.error.split(`
`)[0]??"")};let rows=answer.rows.map(row=>({row,oldest:Math.floor(Number(row.at(-1))*1e3)})).filter(({oldest})=>placeIn(requests[index]?.spans??[],oldest)>=0);return query.places.map(at=>({shape:hashOf(
query.lists[at]),columns:query.lists[at]?.map(([name])=>tagOf(name)).join(" ")??"",groups:rows.map(({row,oldest})=>({oldest,rows:Number(row[0]),hash:row[at+1]??""}))}))})}var CANNOT_GROUP=/json|array|\[|struct|record|map|union|variant|object|super|geo|xml|point|polygon|vector/i,IS_WHOLE=/^"?(?:u?(?:tiny|small|big|huge)?int(?:eger|\d+)?)\b/i;function isRetyped({sides:[[
,before],[,after]]}){return before!==after}function isNumber({sides},dialect){return sides.every(([,type])=>dialect.isNumber(type))}function valueOf2(column,side,dialect){let[name,type]=column.sides[side],
sql=quoteName(dialect.name,name);return isRetyped(column)?isNumber(column,dialect)&&!column.sides.every(([,each])=>IS_WHOLE.test(each))?[`cast(${sql} as ${dialect.double})`,dialect.double]:[dialect.text(
sql,type),dialect.textType]:[sql,type]}function bothSides({tables,columns},items,signs){let select=side=>`select ${[signs[side],...columns.map((column,at)=>items(column,side,at))].join(", ")} from ${tables[side]}`;
return`${select(0)}
  union all ${select(1)}`}function countQuery(comparison,key,summed){let{dialect,tables,columns}=comparison,hashes=bothSides(comparison,(column,side,at)=>{let hash=dialect.hash(...valueOf2(column,side,
dialect));if(!hash)throw new Error(`the type of its column ${column.name} cannot be compared`);return`${hash} as h${at}`},["0 as is_after","1 as is_after"]),names2=some=>some.map(column=>`h${columns.indexOf(
column)}`),others=names2(columns.filter(column=>!key.includes(column))),differs=others.map(name=>`min(${name}) <> max(${name}) as differs_${name}`),byKey=verb=>key.length>0?` ${verb} by ${names2(key).
join(", ")}`:"",groups=`select ${["count(*) - sum(is_after) as n_before","sum(is_after) as n_after",...differs].join(", ")}
    from (${hashes}${dialect.sortsToGroup?byKey("order"):""}) as sides${byKey("group")}`,countOf=condition=>`count(case when ${condition} then 1 end)`,surplus=(more,fewer)=>`sum(case when ${more} > ${fewer}\
 then ${more} - ${fewer} else 0 end)`,counts=["sum(n_before)","sum(n_after)",surplus("n_after","n_before"),surplus("n_before","n_after"),countOf(others.map(name=>`differs_${name}`).join(" or ")||"1 = \
0"),countOf("n_before > 1 or n_after > 1"),countOf("n_before = n_after"),...others.map(name=>countOf(`differs_${name}`))].map((count2,at)=>`${count2} as n${at}`),sums=[0,1].map(side=>{let list=summed.
map(({sides},at)=>`sum(cast(${quoteName(dialect.name,sides[side][0])} as ${dialect.double})) as s${side}_${at}`);return list.length>0?` cross join (select ${list.join(", ")} from ${tables[side]}) as s\
ums_${side}`:""});return`${dialect.settings??""}select * from (select ${counts.join(", ")} from (${groups}) as groups_of_rows) as counts${sums.join("")}`}function findingQuery(comparison,key){let{dialect,
columns}=comparison,nameOf2=({name})=>quoteName(dialect.name,name),sides=bothSides(comparison,(column,side)=>{let[value,type]=valueOf2(column,side,dialect),sql=CANNOT_GROUP.test(type)?dialect.text(value,
type):value;return sql===nameOf2(column)?sql:`${sql} as ${nameOf2(column)}`},["-1 as row_side","1 as row_side"]),list=columns.map(nameOf2).join(", "),order=[...(key.length>0?key:columns.slice(0,1)).map(
nameOf2),"row_change"];return`select sum(row_side) as row_change, ${list}
from (
  ${sides}
) as sides
group by ${list}
having sum(row_side) <> 0
order by ${order.join(", ")}`}var SAMPLE_ROWS=10,LEAST_CHANGE_OF_SUM=1e-7;function differOf(runner,dialect){return{diff:request=>diffTables(runner,dialect,request),sample:query=>rowsFor(runner,`${dialect.settings??""}${query} limi\
t ${SAMPLE_ROWS}`)}}async function rowsFor(runner,query){let[answer={error:"no answer"}]=await runner.run([query]);if("error"in answer)throw new Error(rowError(answer.error));return answer.rows}async function diffTables(runner,dialect,request){
let[before,after]=(await runner.columns([request.before,request.after])).map(listed=>listed&&columnsToHash(listed,request));if(!before||!after)throw new Error(`${(before?request.after:request.before).
sql} is missing or not granted`);let columns=after.flatMap(column=>{let earlier=named(before,column[0]);return earlier?[{name:column[0],sides:[earlier,column]}]:[]}),comparison={dialect,tables:[request.
before.sql,request.after.sql],columns},onOneSide=(own,side,change)=>own.flatMap(column=>columns.some(({sides})=>sides[side]===column)?[]:{name:column[0],change}),withReshaped=diff=>({...diff,names:[...new Set(
[...after,...before].map(([name])=>name))],columns:[...onOneSide(before,0,"removed"),...onOneSide(after,1,"added"),...diff.columns]});for(let key of keysAmong(columns,after,request.keys)){let diff=await count(
runner,comparison,key);if(diff)return withReshaped(diff)}return withReshaped(await count(runner,comparison,void 0))}function named(columns,name){let alike=columns.filter(([each])=>each.toLowerCase()===
name.toLowerCase());return alike.find(([each])=>each===name)??(alike.length===1?alike[0]:void 0)}function keysAmong(columns,after,keys){let found=keys.flatMap(names2=>{let key=names2.flatMap(name=>columns.
find(({sides})=>sides[1]===named(after,name.replace(/["`]/g,"")))??[]);return key.length===names2.length?[[JSON.stringify(key),key]]:[]});return[...new Map(found).values()]}async function count(runner,comparison,key){
let{columns,dialect}=comparison,summed=columns.filter(column=>isNumber(column,dialect)&&!key?.includes(column)),[row=[]]=await rowsFor(runner,countQuery(comparison,key??columns,summed)),[rowsBefore=0,
rowsAfter=0,added=0,removed=0,changed=0,repeated=0,matched=0,...rest]=row.map(Number);if(key&&repeated>0)return;let others=key?columns.filter(column=>!key.includes(column)):[],sums=rest.slice(others.length),
differs=added+removed+changed>0,described=columns.flatMap(column=>{let[at,rows=0]=[summed.indexOf(column),rest[others.indexOf(column)]],found={...isRetyped(column)&&{change:"retyped"},...rows>0&&{changed:rows,
share:rows/matched},...at>=0&&differs&&changeOfSum(sums[at]??0,sums[summed.length+at]??0)};return Object.keys(found).length>0?[{name:column.name,...found}]:[]});return{rowsBefore,rowsAfter,added,removed,
changed,key:key?.map(({name})=>name),columns:described,query:differs&&columns.length>0?findingQuery(comparison,key??[]):void 0}}function changeOfSum(before,after){let percent=100*(after-before)/Math.abs(
before);return Number.isFinite(percent)&&Math.abs(percent)>=LEAST_CHANGE_OF_SUM?{sumPercent:Number(percent.toPrecision(6))}:{}}var KINDS="table|view|schema|database|index|function|macro|procedure|sequence|type|trigger",REMOVES_ROWS=String.raw`delete\s+from\b|truncate\s+[^\s(]`,STARTS_A_REMOVAL=new RegExp(String.raw`\b(?:${REMOVES_ROWS})`,
"i"),METHOD_CALL=String.raw`(?<=\. )\w+ \(`,STARTS_A_WRITE=new RegExp(String.raw`(?<![\w.])(?!${METHOD_CALL})(?=${[REMOVES_ROWS,String.raw`insert\s+(?:into|overwrite|or|all)\b|merge\s+into\b|update\s[^;]{1,200}?\sset\s`,
String.raw`copy\s+(?:into\b|\(|[^;]{1,200}?\s(?:from|to)\s)`,String.raw`(?:grant|revoke)\s[^;]{1,200}?\s(?:on|to|from)\s`,String.raw`(?:create|drop|alter|refresh)\s+(?:\w+\s+){0,4}?(?:${KINDS})\b|comment\s+on\b`,
String.raw`(?<!%[-+]?\s*)(?:call\s+[^\s(]+\s*\(|do\s+\$)|execute\s+immediate\b`].join("|")})`,"gi");function hasWritingStatement(text){return text.search(STARTS_A_WRITE)>=0}function removesRows(text){
return STARTS_A_REMOVAL.test(text)}function onlyCalls(text){return/(?:^|;)\s*select\s+(?!set_config|current_|pg_|version\b|now\b)\w+\s*\([^;()]*\)\s*(?:;|$)/i.test(text)}function advancesSequence(text){
return/\b(?:(?:get)?next|set)val\b/i.test(text)}function withWritesApart(text){return text.replace(STARTS_A_WRITE,`
;`)}var CREATES_FUNCTION=/\bcreate\s+(?:\w+\s+){0,4}?(?:function|macro)\s+(?:if\s+not\s+exists\s+)?((?:"[^"]*"|[^\s(])+)/gi;function createdFunctions(text){return[...text.matchAll(CREATES_FUNCTION)].map(
([,name=""])=>name)}var CREATES_TEMPORARY=/\bcreate\s+(?:\w+\s+){0,3}?temp(?:orary)?\s+(?:table|view)\s+(\w+)\s/gi;function createdTemporaries(text){return[...text.matchAll(CREATES_TEMPORARY)].map(([,
name=""])=>name.toLowerCase())}var FOREIGN_CLOCK=/new Date\b(?!\s*\(\s*[^\s)])|\b(?:now|utcnow|today|time|time_ns|currentTimeMillis)\s*\(\s*(?:\)|[\w.=]*(?:tz|utc|zone))/i;function placesOf({parts,scope}){let[name="",schema,database=scope.
database]=parts.toReversed();return schema!==void 0?[{database,schema,name}]:[...scope.schemas.map(each=>({database,schema:each})),...scope.elsewhere??[]].map(place=>({...place,name}))}function untrackedCall({
parts,scope},why){return{name:parts.join("."),definition:"",scope,untracked:why}}function functionDoubt(why){return{why,fix:"name what it reads in depends_on, and set meta.statewise.reuse: true on its\
 callers"}}async function followFunctions(catalog,names2,scope){let roots=names2.map(parts=>({parts,scope})),steps=new Map;for(let level=roots;level.length>0;){let found=await catalog.overloads(level),
added=level.map((call,index)=>{let step=stepOf(found[index]??[],catalog.dialect);return steps.set(keyOf(call),step),step});level=[...new Map(added.flatMap(({calls})=>calls).map(call=>[keyOf(call),call]))].
flatMap(([key,call])=>steps.has(key)?[]:[call])}let reads=[...steps.values()].flatMap(step=>step.reads),relations=reads.length>0?await catalog.relations(reads):[];return reads.forEach((read,index)=>read.
found=relations[index]),new Map(roots.filter(root=>steps.get(keyOf(root))?.overloads.length).map(root=>[root.parts.join("."),collect(root,steps,catalog.dialect)]))}function keyOf({parts,scope}){return JSON.
stringify([parts,scope])}function stepOf(overloads,dialect){let step={overloads,calls:[],reads:[],readsClock:!1,readsSession:!1};for(let{name,scope,body,untracked,readsClock:readsClock3=!1}of overloads){
let analysis=analyzeSql(body??"",dialect),[unseen]=[...analysis.opaque,...analysis.files],trouble=untracked??(unseen&&`reads ${unseen}`);trouble&&(step.why??=`the function ${name} ${trouble}`),step.readsClock||=
readsClock3||analysis.readsClock,step.readsSession||=analysis.readsSession,!trouble&&(step.calls.push(...analysis.calls.map(parts=>({parts,scope}))),step.reads.push(...analysis.relations.map(({parts})=>({
parts,scope,reader:name}))))}return step}function collect(root,steps,dialect){let all=[...reachable([keyOf(root)],key=>steps.get(key)?.calls.map(keyOf)??[])].flatMap(key=>steps.get(key)??[]),reads=all.
flatMap(step=>step.reads),lost=reads.find(({found})=>!found?.length),why=all.find(step=>step.why)?.why??(lost&&`the function ${lost.reader} reads ${lost.parts.join(".")}, which is missing or not grant\
ed`),writes=all.flatMap(({overloads})=>overloads.map(({body=""})=>body)).some(body=>hasWritingStatement(body)||advancesSequence(body))||void 0;if(why)return{writes,doubt:functionDoubt(why)};let bySql=new Map(
reads.flatMap(({found=[]})=>found).map(parts=>[quoteName(dialect,parts.database,parts.schema,parts.name),parts])),definitions=all.flatMap(({overloads})=>overloads.map(({name,definition})=>hashOf(name,
definition)));return{writes,definition:hashOf([...new Set(definitions)].sort()),reads:[...bySql].map(([sql,parts])=>({parts,sql})),readsClock:all.some(step=>step.readsClock),readsSession:all.some(step=>step.
readsSession)}}export{decodeText,cleanText,matchEnd,wordSet,excerpt,parseBoolean,addValue,hasGivenValues,addPublicTexts,withoutValues,givenValues,logOnly,forLog,forPublic,takeWithheld,maskedCode,checkOfCode,memoized,
memoizedWeakly,parentsFirst,reachable,groupBy,hashText,hashOf,hexOf,rulesOf,scan,TYPE_NAMES,scanCode,splitStatements,statementSpans,mayRead,isCatalogue,mayQueryCatalogue,functionBody,splitName,quoteName,
readName,TOO_SLOW,rowError,escapedLiteral,literal,quote,columnList,unreachable,settingOf,rowsOf,firstRowOf,pack,unpack,ALL_COLUMNS,hasVolatilePart,packOutline,packUses,usesOf,columnsIn,mayBeRenamedDuplicate,
parseRead,usesValuesOf,projectionOf,columnsToHash,hashingBy,contentQueries,hashContents,hashTables,nameColumns,countRows,loadTimesBy,NAME_A_SIGNAL,OFFER_A_SIGNAL,TRUST_THE_QUERY,MISSING,missingDoubt,decidesAlone,
readingOf,GRAINS,PACES,quickest,isTest,nameOfId,isCounted,isDbtId,forPruning,addsToRows,keepsTable,followsRows,mayBeHeld,isLog,readsClock,addClock,holdsOnlyItsLastQuery,refNameOf,storedFailuresOf,nodesNextTo,
CLOCK_IN_TEXT,mayCopyBuildColumn,SCALARS,AGGREGATES,RANDOM,normalizeSql,canonicalSql,canonicalTokens,sqlLines,namesInFragment,ANY_COLUMN,analyzeSql,zoneOf,hashAnswer,answersThrough,tryEach,hasWritingStatement,
removesRows,onlyCalls,advancesSequence,withWritesApart,createdFunctions,createdTemporaries,FOREIGN_CLOCK,placesOf,untrackedCall,functionDoubt,followFunctions,parseDuration,knownSeconds,totalSeconds,formatSeconds,
UNITS2 as UNITS,startOf,unitAround,countIn,joined,without2 as without,within,placeIn,SQL_TIMES,hashBatches,differOf};
