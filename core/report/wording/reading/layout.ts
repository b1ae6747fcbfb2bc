import type { LayoutFindings } from '#core/base/findings/files'
import { counted, listed, quoted } from '#core/base/text'
import { linesText, quotedList, type Wordings } from '../wording'

export const LAYOUT_WORDINGS: Wordings<LayoutFindings> = {
  'files-passed-over': {
    fact: ({ folder, files }) =>
      `${folder}: left out ${counted(files.length, 'file')} in which no table was seen (${listed(files)}).`,
    advice: () => 'If one is a data set, open it on its own.',
  },
  'encoding-detected': {
    fact: ({ encoding }) => `The file is not UTF-8 and was read as ${encoding}.`,
    advice: (_, voice) => `If names look wrong, set ${voice.option('encoding')}.`,
  },
  'separator-unclear': {
    fact: ({ chosen, rival }) =>
      `Both the ${chosen} and the ${rival} split the rows evenly. They are split at the ${chosen}.`,
  },
  'header-unclear': {
    fact: ({ line, isHeader }) =>
      isHeader
        ? `Line ${line} is read as the header, but it may be data.`
        : `Line ${line} is read as data, but it may be the header.`,
  },
  'sheet-unclear': {
    fact: ({ chosen, rivals }) =>
      `Several sheets hold a table. The largest, ${quoted(chosen)}, was read, and not ${quotedList(rivals)}.`,
  },
  'title-skipped': {
    fact: ({ line }) => `The table starts on line ${line}; what is above is skipped.`,
  },
  'first-name-absent': {
    fact: () => 'The header is one name short, so the first column is taken to be unnamed.',
  },
  'units-row-skipped': {
    fact: ({ line }) => `Skipped line ${line}, which has no numbers and looks like a row of units.`,
  },
  'header-of-two-rows': {
    fact: ({ line, example }) =>
      `The header takes two rows, from line ${line}. They are joined into names such as ${quoted(example)}.`,
  },
  'totals-left-out': {
    fact: ({ lines }) => `Left out the totals or averages below the data: ${linesText(lines)}.`,
  },
  'margin-skipped': {
    fact: ({ columns }) => `Skipped ${counted(columns, 'empty column')} to the left of the table.`,
  },
  'rules-skipped': {
    fact: ({ lines }) => `Skipped a line of dashes or a count of rows on ${linesText(lines)}.`,
  },
  'comments-skipped': {
    fact: ({ lines }) => `Skipped a comment or a repeated header on ${linesText(lines)}.`,
  },
  'header-lines-skipped': {
    fact: ({ lines }) => `Skipped ${linesText(lines)} of the header, where nothing is declared.`,
  },
  'merged-headings-skipped': {
    fact: () => 'Merged headings above the header are skipped.',
  },
  'side-cells-skipped': {
    fact: () => 'Cells to the right of the table, beyond an empty column, are skipped.',
  },
  'error-cells': {
    fact: ({ lines }) =>
      `Errors such as #N/A and #DIV/0! are read as missing: ${linesText(lines)}.`,
  },
  'query-ids-left-out': { fact: () => 'The query ids (qid) are not inputs, and were left out.' },
  'orange-header': {
    fact: () => "The columns' types and roles are from the rows below the names, as in Orange.",
  },
  'names-file-used': { fact: ({ file }) => `The columns' names and types are from ${file}.` },
  'names-file-unfit': {
    fact: ({ file }) => `${file} does not describe these columns, and was not used.`,
  },
  'marked-as-no-input': {
    fact: ({ columns }) => `The file itself leaves ${quotedList(columns)} out of the inputs.`,
    advice: (_, voice) =>
      `To learn from such a column, ${voice.either('name it with', 'give it the role')} ${voice.option('keep')}.`,
  },
  'attributes-undeclared': {
    fact: ({ names }) =>
      `The inputs or outputs line names attributes that are not declared: ${quotedList(names)}.`,
  },
}
