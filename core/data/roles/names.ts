// What a column's name says about its role.

const ID_WORD = /(^| )(id|uuid|guid)$|^id |编号|序号/
const ROW_NUMBER = /^(unnamed 0|index|idx|row|row (no|nr|num|number|names?)|no|nr|#|obs)$/
const ENTITY =
  /^(subject|subj|patient|participant|speaker|person|individual|respondent|customer|client|user|account|household|animal|donor)( ?(id|no|nr|num|number|name|code|key|#))?$/
const SERIAL_WORD = /(^| )(no|nr|num|number|serial|code|key|ref|reference|index|name|#)$/
const TIME_WORD = /(^| )(date|datetime|timestamp|time|epoch)( |$)|日期|时间/

/** `PatientID`, `patient_id` and `patient.id` are all "patient id". */
function words(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[\s_.:-]+/g, ' ')
    .trim()
    .toLowerCase()
}

/** `patient_id`, or `index` alone. */
export function isIdentifierName(name: string): boolean {
  return ID_WORD.test(words(name)) || ROW_NUMBER.test(words(name))
}

/** `subject`: a person or thing that may have several rows. */
export function isEntityName(name: string): boolean {
  return ENTITY.test(words(name))
}

/** `policy_number`, but also `heat_index`, so the values have to agree. */
export function isSerialName(name: string): boolean {
  return SERIAL_WORD.test(words(name))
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
