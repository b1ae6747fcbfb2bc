import { z } from 'zod'
import { lensSchema } from '#core/experiment/lens/lens'
import { tableChoiceSchema } from '#core/report/tables/table-options'
import { tableSchema } from '#core/report/tables/table-schema'
import { id, name, type Saved } from './fields'

export const tableCalls = {
  'export.text': z.strictObject({
    suggestedName: name,
    extension: z.enum(['tex', 'md', 'csv', 'html']),
    text: z.string(),
  }),
  /** The page cannot write these itself: zipping takes a worker, which it may not start. */
  'export.office': z.strictObject({
    suggestedName: name,
    extension: z.enum(['docx', 'xlsx']),
    id,
    lens: lensSchema.optional(),
    choice: tableChoiceSchema,
  }),
  /** For a table that cannot be derived again from the store. */
  'export.officeTable': z.strictObject({
    suggestedName: name,
    extension: z.enum(['docx', 'xlsx']),
    table: tableSchema,
  }),
  'clipboard.write': z.strictObject({ html: z.string(), text: z.string() }),
}

export interface TableAnswers {
  'export.text': Saved
  'export.office': Saved
  'export.officeTable': Saved
  'clipboard.write': undefined
}
