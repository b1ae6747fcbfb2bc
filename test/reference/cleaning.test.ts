import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import type { Settings } from '#core/base/declaration'
import { numeric, resample, series } from '../unit/core/methods/samplers/support'

interface Case {
  classes: string[]
  columns: number[][]
  labels: number[]
  /** `kept` has a bit for each row, in hexadecimal. */
  runs: { id: string; settings: Settings; kept: string }[]
}

const file = process.env.BALLAST_CLEANING_CASES ?? new URL('values/cleaning.json', import.meta.url)
const { cases } = JSON.parse(readFileSync(file, 'utf8')) as { cases: Case[] }

describe.each(cases)('case %#', ({ classes, columns, labels, runs }) => {
  const features = columns.map(numeric)
  const data = { features, classes, labels: Int32Array.from(labels) }
  const reversed = {
    features,
    classes: [...classes].reverse(),
    labels: data.labels.map((label) => classes.length - 1 - label),
  }

  it.each(runs)('$id keeps the rows that imbalanced-learn keeps: $settings', (run) => {
    const kept = series(labels.length).filter(
      (row) => parseInt(run.kept[row >> 2], 16) & (8 >> (row % 4)),
    )
    for (const rows of [data, reversed]) {
      expect([...resample(run.id, rows, { ...run.settings, scale: 'none' }).origins]).toEqual(kept)
    }
  })
})
