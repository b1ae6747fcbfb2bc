import type { Finding } from '#core/base/findings/finding'
import type { Dataset } from '#core/data/dataset'
import { readDataset } from '../read-dataset'
// By path, because the package's exports map offers only a loader that fetches from the web.
import text from '../../../node_modules/vega-datasets/data/birdstrikes.csv?raw'
import { BUILT_IN } from './reading'

const OUTCOME = 'Effect Amount of damage'
const UNDAMAGED = 'None'
const DAMAGED = 'Damage'
const LEFT_OUT = ['Cost Other', 'Cost Repair', 'Cost Total $', 'Flight Date']

const NOTES: Finding[] = [
  { code: 'birdstrikes-source' },
  { code: 'birdstrikes-classes', undamaged: UNDAMAGED, damaged: DAMAGED },
  { code: 'birdstrikes-columns' },
]

export function loadBirdstrikes(): Dataset {
  const file = { name: 'birdstrikes.csv', bytes: new TextEncoder().encode(text) }
  const graded = readDataset(file, { class: OUTCOME, ignore: LEFT_OUT })
  // An example takes no reading options, so a doubt about its ignored date could not be answered.
  delete graded.ignored
  // Nor has the user a file to which its rows could be joined.
  delete graded.lines
  delete graded.asWritten
  return {
    ...graded,
    labels: graded.labels.map((label) => (graded.classes[label] === UNDAMAGED ? 0 : 1)),
    classes: [UNDAMAGED, DAMAGED],
    reading: BUILT_IN,
    notes: [...NOTES, ...graded.notes],
  }
}
