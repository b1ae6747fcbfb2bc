import { profileOf } from '#core/analysis/profile/profile'
import type { Profile } from '#core/analysis/profile/types'
import { listed } from '#core/base/text'
import { TERMINAL } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { studyRows, viewOf } from '#core/data/study-rows'
import { positiveClass, type DatasetSummary } from '#core/data/summary-types'
import type { DatasetReference } from '#core/experiment/preset/types'
import { answerOptions } from '#core/report/wording/answers'
import { wordDoubt } from '#core/report/wording/doubts'
import { datasetName, runFileTask } from '#engine/index'
import { sentences, tellFindings } from '../findings'
import { readOptionsOf, type GlobalFlags } from '../flags'
import { columns, print, printJson, tell } from '../output'
import { drawReading } from '../progress-bar'

const MOST_CLASSES_SHOWN = 30

interface Inspection {
  name: string
  summary: DatasetSummary
  profile: Profile
}

async function inspectOne(reference: DatasetReference): Promise<Inspection> {
  const name = datasetName(reference.path)
  const read = await runFileTask('reading.load', reference, (interim) => {
    if ('share' in interim) drawReading({ name, share: interim.share })
  }).finally(() => drawReading({ name, share: 1 }))
  const { summary } = read
  const classes = summary.classes.toSorted((a, b) => b.count - a.count)
  return {
    name,
    summary: { ...summary, classes },
    profile: profileOf(studyRows(read.dataset, viewOf(read))),
  }
}

function asJson({ name, summary, profile }: Inspection): object {
  const { rows, features, nominal, missingCells, classColumn, positive, imbalanceRatio } = summary
  const { className, leftOutRows, reading, structure, notes, doubts, cautions } = summary
  const { id, group, time } = summary.roles
  const classes = Object.fromEntries(summary.classes.map(({ label, count }) => [label, count]))
  return {
    ...{ rows, features, nominal, missingCells, classColumn, classes },
    ...{ positive, imbalanceRatio, roles: { id, group, time } },
    notes: sentences([...notes, ...doubts, ...cautions]),
    doubts: doubts.map((doubt) => ({
      code: doubt.code,
      message: sentences([doubt])[0],
      answers: doubt.answers.map((options) => ({
        options,
        flags: answerOptions(options, TERMINAL),
      })),
    })),
    cautions: sentences(cautions),
    partitions: structure.givenFolds?.folds ?? 0,
    ...{ name, className, leftOutRows, reading, profile },
  }
}

function profileRows(profile: Profile): (string | number)[][] {
  const { minorityTypes, fisherRatio, fisherColumn, constantColumns } = profile
  const types = Object.entries(minorityTypes ?? {}).map(
    ([type, share]) => `${(share * 100).toFixed(1)}% ${type}`,
  )
  const fisher = `${fisherRatio?.toFixed(3) ?? '∞'} (${fisherColumn})`
  return [
    ['Rarity', profile.rarityReason],
    ['Minority rows', types.join(', ') || 'not known'],
    ["Fisher's ratio", fisherColumn === null ? 'undefined' : fisher],
    ['Duplicate rows', profile.duplicateRows],
    ['Conflicting rows', profile.conflictingRows],
    ['Constant columns', listed(constantColumns) || 'none'],
  ]
}

function roleRows({ roles, structure }: DatasetSummary): string[][] {
  const { id, group, time, fold } = roles
  const rows = [
    ['Identifiers', listed(id)],
    ['Group', group && `${group} (${structure.groups?.count} groups)`],
    ['Time', time],
    ['Fold column', fold],
  ]
  return rows.flatMap(([label, value]) => (label && value ? [[label, value]] : []))
}

function describeRows({ rows, reading, structure: { givenFolds } }: DatasetSummary): string {
  if (!givenFolds) return String(rows)
  const { folds, repeats, testRows } = givenFolds
  if (folds === 1)
    return `${rows}, of which ${testRows} are ${reading.testFile ? `in ${reading.testFile}` : 'tested'}`
  return `${rows}, in ${repeats > 1 ? `${repeats}×` : ''}${folds} partitions`
}

function printText({ name, summary, profile }: Inspection): void {
  const { reading, classes } = summary
  const form = [reading.format, reading.sheet, reading.encoding, reading.separator]
  const hidden = classes.length - MOST_CLASSES_SHOWN
  print(
    columns([
      ['Data set', name],
      ['Read as', form.filter(Boolean).join(', ')],
      ['Rows', describeRows(summary)],
      ['Features', `${summary.features} (${summary.nominal} nominal)`],
      ...roleRows(summary),
      ['Missing cells', summary.missingCells],
      ['Class column', `${summary.classColumn} (${summary.className})`],
      ...classes.slice(0, MOST_CLASSES_SHOWN).map(({ label, count }) => [`  ${label}`, count]),
      ...(hidden > 0 ? [['  …', `and ${hidden} more`]] : []),
      [positiveClass(summary) === null ? 'Smallest class' : 'Positive class', summary.positive],
      ['Imbalance ratio', summary.imbalanceRatio.toFixed(2)],
      ...profileRows(profile),
    ]),
  )
  tellFindings('note', [...summary.notes, ...profile.notes])
  tellFindings('caution', summary.cautions)
  for (const doubt of summary.doubts) tell(`doubt: ${wordDoubt(doubt)}`)
}

export async function inspect(path: string, flags: ReadOptions & GlobalFlags): Promise<void> {
  const inspections: Inspection[] = []
  const { files, notes } = await runFileTask('reading.expand', { path, ...readOptionsOf(flags) })
  tellFindings('note', notes)
  for (const reference of files) inspections.push(await inspectOne(reference))
  if (flags.json) {
    const datasets = inspections.map(asJson)
    return printJson(datasets.length === 1 ? datasets[0] : { datasets })
  }
  inspections.forEach((inspection, position) => {
    if (position > 0) print('')
    printText(inspection)
  })
}
