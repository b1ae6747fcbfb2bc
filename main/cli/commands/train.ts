import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import { listed, nearest, quoted } from '#core/base/text'
import { TERMINAL } from '#core/base/voice'
import { differingOptions } from '#core/data/column-positions'
import type { ReadOptions } from '#core/data/options'
import type { DatasetReference, Method, Preset } from '#core/experiment/preset/types'
import { expandSweeps } from '#core/experiment/preset/sweep'
import { modelFacts } from '#core/report/model/describe'
import { oneLine } from '#core/report/tables/table'
import { refuseDoubts } from '#core/report/wording/doubts'
import { checkTarget } from '#engine/files/files'
import { sourceOf } from '#engine/services/datasets/importer'
import { protectDatabase, protectSource } from '#engine/files/protected-files'
import { expandReference } from '#engine/files/load-source'
import { readDescribed } from '#engine/files/read-described'
import { trainAndSave } from '#engine/files/model-files'
import { PresetData, recallFrom, type Recall } from '#engine/files/preset-data/preset-data'
import { isPresetFile, readPresetFile } from '#engine/files/preset-files'
import { PresetLibrary } from '#engine/services/presets'
import { datasetName, isExample } from '#engine/files/sources'
import { fileTasks } from '#engine/tasks/reading'
import { version } from '../../../package.json'
import { readOptionsOf } from '../flags'
import { modelOriginJson, sentences, tellFindings } from '../outcomes'
import { columns, print, printJson, tell, type GlobalFlags } from '../output'
import { databasePath, withStore } from '../with-store'

interface TrainFlags extends GlobalFlags, ReadOptions {
  method?: string
  data?: string
  seed?: number
  out: string
}

async function findPreset(
  name: string,
  flags: GlobalFlags,
): Promise<{ preset: Preset; recall?: Recall }> {
  if (isPresetFile(name)) return { preset: readPresetFile(name) }
  return withStore(flags, (store) => {
    const { preset } = new PresetLibrary(store.presets).get(name)
    return { preset, recall: recallFrom(store, preset) }
  })
}

function chosenMethod(preset: Preset, name: string | undefined): Method {
  const { methods } = expandSweeps(preset)
  const method = methods.find((each) => each.name === name)
  if (method) return method
  if (name === undefined && methods.length === 1) return methods[0]
  const names = methods.map((each) => each.name)
  const cause =
    name === undefined
      ? 'Choose a method with --method.'
      : preset.methods.some((each) => each.name === name)
        ? `${quoted(name)} is swept, so name one of its values.`
        : `The preset has no method ${quoted(name)}. The nearest is ${quoted(nearest(name, names))}.`
  throw new InputError(`${cause} Its methods are ${listed(names.map(quoted), 30)}.`)
}

/** The file is read as the preset reads its own, so that its class and inputs are the same. */
async function chosenData(
  preset: Preset,
  flags: TrainFlags,
  recall: Recall | undefined,
): Promise<DatasetReference> {
  const { data: given } = flags
  if (given === undefined && preset.datasets.length !== 1) {
    throw new InputError('Choose the data set to train on with --data.')
  }
  const inspector = fileTasks(() => undefined)
  const note = (text: string): void => tell(`note: ${text}`)
  const data = new PresetData(inspector, preset, readOptionsOf(flags), note, recall)
  const [chosen, ...others] = await (given === undefined
    ? data.own()
    : data.inPlace([isExample(given) ? given : resolve(given)]))
  const place = given ?? preset.datasets[0].path
  if (others.some(({ path }) => path !== chosen.path)) {
    throw new InputError(`${place} holds several data sets. Name one of them with --data.`)
  }
  const differing = others.flatMap((other) => differingOptions(sourceOf(chosen), sourceOf(other)))
  if (differing.length === 0) return chosen
  const options = listed([...new Set(differing)].map((option) => TERMINAL.option(option)))
  throw new InputError(`The preset reads ${place} in several ways. Choose one with ${options}.`)
}

export async function train(presetName: string, flags: TrainFlags): Promise<void> {
  const { preset, recall } = await findPreset(presetName, flags)
  const method = chosenMethod(preset, flags.method)
  protectDatabase(flags.out, databasePath(flags))
  checkTarget(flags.out, [presetName])
  const chosen = await chosenData(preset, flags, recall)
  const [reference, ...others] = await expandReference(sourceOf(chosen))
  if (others.length > 0) {
    throw new InputError(`${chosen.path} holds several data sets. Name one of them with --data.`)
  }
  protectSource(flags.out, reference)
  const { dataset, ...description } = await readDescribed(reference)
  const source = {
    ...description,
    name: chosen.name ?? datasetName(reference.path),
    options: reference,
  }
  refuseDoubts([source])
  tellFindings('note', source.summary.notes)

  const { seed = preset.seed, out } = flags
  const { validation } = preset
  const card = trainAndSave(
    dataset,
    { source, method, seed, validation, ballastVersion: version },
    out,
  )
  tellFindings('note', card.notes)
  tellFindings('caution', card.cautions)
  const notes = sentences([...source.summary.notes, ...card.notes])
  if (flags.json) return printJson({ path: out, ...card, notes, ...modelOriginJson(card) })
  print(columns([...modelFacts(card), ['Saved as', flags.out]].map((fact) => fact.map(oneLine))))
}
