// What a column's name says about its role.

const ID_WORD = /(^| )(id|uuid|guid|mrn|ssn|(p|u|hh|u?subj|pat|cust)id)$|^id |nummer$|编号|序号/
const LOOKUP = /(^| )(type|status|category|class|level|kind|source|reason|education|gender) id$/
const RANK = /(^| )(rank|ranking|position|place|percentile)$/
const NUMBERED_THING =
  /^(policy|claim|order|invoice|ticket|case|record|contract|card|member|employee|student|hospital|sample|transaction|reference|registration|serial|loan|application|part|item|batch|lot|phone)\b/
const ROW_NUMBER = /^(unnamed 0|index|idx|row|row (no|nr|num|number|names?)|no|nr|#|obs)$/
const ENTITY =
  /^(subject|subj|patient|participant|speaker|person|individual|respondent|customer|client|user|account|household|animal|donor|firm|company|device|site|cent(er|re)|hospital)( ?(id|no|nr|nbr|num|number|name|code|key|#))?$/
const NUMBER_WORD = /(^| )(no|nr|nbr|num|number|serial|#)$/
const SERIAL_WORD = /(^| )(code|key|ref|reference|name)$/
const TIME_WORD = /(^| )(date|datetime|timestamp|epoch)( |$)|(^| )time$|datum|fecha|日期|时间/
const CLASS_NAME = /^(class|classe|clase|klasse|label|target|class ?label|类别|标签)$/
const OUTCOME_WORD =
  /(^| )(failure|failed|fraud|fraudulent|churn|churned|default|defaulted|outcome|survived|exited|attrition|bankrupt|died|death|readmitted|converted|fraude|betrug|ausfall)( |$)|^is(fraud|churn)$|违约|欺诈|流失|故障/
const FLAG = /^is |^flag | flag$|^是否/
const TRAIT = /^(sex|gender|sexe|sexo|geschlecht|性别|region|country|city|race)$/
const ANSWER_WORD =
  /class|label|target|diagnos|result|status|response|surviv|defect|anomal|(^| )(y|flag|output|category|decision)( |$)|类别|标签/

/** Each name is put to many tests, and wide data has thousands of names. */
const knownWords = new Map<string, string>()
const MOST_KNOWN = 100_000

/** `PatientID`, `patient_id` and `patient.id` are all "patient id". */
function words(name: string): string {
  const known = knownWords.get(name)
  if (known !== undefined) return known
  const found = name
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .replace(/[\s_.:-]+/g, ' ')
    .trim()
    .toLowerCase()
  if (knownWords.size === MOST_KNOWN) knownWords.clear()
  knownWords.set(name, found)
  return found
}

export function isClassName(name: string): boolean {
  return CLASS_NAME.test(words(name))
}

/** `fraud_reported` or `Machine failure`. */
export function isOutcomeName(name: string): boolean {
  return OUTCOME_WORD.test(words(name))
}

/** `sex` or `region`, which nearly always describe a case and are seldom predicted. */
export function isTraitName(name: string): boolean {
  return TRAIT.test(words(name))
}

/** `is_late` or `late_flag`. */
export function isFlagName(name: string): boolean {
  return FLAG.test(words(name))
}

/** Any of those, and weaker signs such as `y` or `loan_status`. */
export function isNamedLikeClass(name: string): boolean {
  return [CLASS_NAME, OUTCOME_WORD, FLAG, ANSWER_WORD].some((sign) => sign.test(words(name)))
}

/** `patient_id`, or `index` alone. */
export function isIdentifierName(name: string): boolean {
  return (ID_WORD.test(words(name)) && !LOOKUP.test(words(name))) || isRowNumberName(name)
}

export function isRowNumberName(name: string): boolean {
  return ROW_NUMBER.test(words(name))
}

/** `subject`: a person or thing that may have several rows. */
export function isEntityName(name: string): boolean {
  return ENTITY.test(words(name))
}

/** `policy_number`, but not `cell_number`. */
export function isNumberName(name: string): boolean {
  const text = words(name)
  return NUMBER_WORD.test(text) && (NUMBERED_THING.test(text) || /(^| )(no|nr|#)$/.test(text))
}

/** Those too, and weaker signs such as `claim_ref`, so the values have to agree. */
export function isSerialName(name: string): boolean {
  return isNumberName(name) || SERIAL_WORD.test(words(name))
}

/** A rank is a measurement, although no two rows share one. */
export function isRankName(name: string): boolean {
  return RANK.test(words(name))
}

/** `year` or `claim_year`, but not `salary_per_year`. */
export function isYearName(name: string): boolean {
  return /(^|(?<!per) )year$/.test(words(name))
}

/** A date of birth says how old a thing is, and not when its row was recorded. */
export function isBirthName(name: string): boolean {
  return /(^| )(birth|born|dob|built|model)( |$)|birthda/.test(words(name))
}

/** `zip` or `area_code`, whose leading zeros belong to it. */
export function isCodeName(name: string): boolean {
  return /(^| )(zip|postal|plz|fips)( |$)|code$|邮编|编码/.test(words(name))
}

export function isVersionName(name: string): boolean {
  return /(^| )(version|ver|build|firmware)( |$)/.test(words(name))
}

/** It may count time, as `week` and `step` do. */
export function isPeriodName(name: string): boolean {
  return (
    isTimeName(name) || /(^| )(hour|day|week|month|quarter|period|step)s?( |$)/.test(words(name))
  )
}

export function isTimeName(name: string): boolean {
  return TIME_WORD.test(words(name))
}

/**
 * Whether a column is worth keeping although it is ignored. Leaving out a patient's number must
 * not let her rows be parted. `place` counts from 1.
 */
export function mayKeepRowsApart(name: string, place: number): boolean {
  return (
    place === 1 || [isIdentifierName, isEntityName, isSerialName, isTimeName].some((is) => is(name))
  )
}
