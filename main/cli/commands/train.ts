import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import { listed, nearest, quoted } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import { referencesUnder } from '#core/experiment/preset'
import type { DatasetReference, Method, Preset } from '#core/experiment/preset-types'
import { expandSweeps } from '#core/experiment/sweep'
import { modelFacts } from '#core/model/describe'
import { oneLine } from '#core/report/table'
import { refuseDoubts } from '#core/report/wording/doubts'
import { checkTarget } from '#engine/files'
import { sourceOf } from '#engine/importer'
import { keepDatabase, keepSource } from '#engine/kept-files'
import { expandReference } from '#engine/load-source'
import { readDescribed } from '#engine/read-described'
import { trainAndSave } from '#engine/model-files'
import { isPresetFile, readPresetFile } from '#engine/preset-files'
import { PresetLibrary } from '#engine/preset-library'
import { datasetName, isExample } from '#engine/sources'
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

async function findPreset(name: string, flags: GlobalFlags): Promise<Preset> {
  if (isPresetFile(name)) return readPresetFile(name)
  return withStore(flags, (store) => new PresetLibrary(store.presets).get(name).preset)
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

/** A file that the preset lists is read as the preset says, so that its class is the same. */
function chosenData({ datasets }: Preset, data: string | undefined): DatasetReference {
  if (data === undefined) {
    if (datasets.length === 1) return datasets[0]
    throw new InputError('Choose the data set to train on with --data.')
  }
  const path = isExample(data) ? data : resolve(data)
  const [listedAs, ...others] = datasets.filter((dataset) => dataset.path === path)
  if (others.length === 0) return { ...listedAs, path: data }
  tell(`note: The preset reads ${data} in several ways, so none of its reading options is used.`)
  return { path: data }
}

export async function train(presetName: string, flags: TrainFlags): Promise<void> {
  const preset = await findPreset(presetName, flags)
  const method = chosenMethod(preset, flags.method)
  const [inPreset] = referencesUnder(preset, [chosenData(preset, flags.data)])
  const chosen = { ...inPreset, ...readOptionsOf(flags) }
  keepDatabase(flags.out, databasePath(flags))
  checkTarget(flags.out, [presetName])
  const [reference, ...others] = await expandReference(sourceOf(chosen))
  if (others.length > 0) {
    throw new InputError(`${chosen.path} holds several data sets. Name one of them with --data.`)
  }
  keepSource(flags.out, reference)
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
