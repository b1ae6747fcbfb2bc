import { TextRun, type IRunOptions } from 'docx'
import { oneLine } from '../table'

/** Word refuses a whole file for one character that XML does not allow. */
export function textRun(text: string, options: IRunOptions = {}): TextRun {
  return new TextRun({
    ...options,
    text: oneLine(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'),
  })
}
