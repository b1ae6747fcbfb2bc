import type { OptionName } from '../voice'

/** What becomes of a data set's choices in a file with other columns. `added` are its new names. */
export interface ChoiceFindings {
  'class-followed': { column: string }
  'columns-added': { columns: string[] }
  'ignored-gone': { columns: string[] }
  /** `added` is null where the earlier columns are not known. */
  'ignored-maybe-renamed': { columns: string[]; added: string[] | null }
  'chosen-gone': { option: OptionName; columns: string[]; added: string[] }
  /** Columns of one name are told apart by their order, and their number has changed. */
  'namesakes-changed': { option: OptionName; columns: string[] }
  'width-changed': { before: number; now: number; options: OptionName[] }
}
