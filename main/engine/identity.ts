import { hashValue } from '#core/base/hash'
import type { Preset } from '#core/experiment/preset-types'
import type { StoredDataset } from './store/datasets'

/** What makes two experiments the same one, in any database. Where the data lay is no part of it. */
export function identityOf(
  preset: Preset,
  datasets: StoredDataset[],
  jobs: { key: string }[],
): string {
  return hashValue([
    {
      ...preset,
      // The jobs' keys tell where it matters.
      validation: { ...preset.validation, duplicates: undefined },
      // An answer that confirms a guess changes no job, but lifts the guess's caution.
      datasets: datasets.map(({ name, snapshot, summary }) => [
        name,
        snapshot,
        ...summary.cautions,
      ]),
    },
    jobs.map(({ key }) => key),
  ])
}
