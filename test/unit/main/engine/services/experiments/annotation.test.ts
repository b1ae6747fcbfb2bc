import { describe, expect, it } from 'vitest'
import { mixedRows, toCsv } from '../../../../../support/made-up-data'
import { testEngine } from '../../test-engine'

async function finished() {
  const own = await testEngine()
  await own.engine.experiments.start(own.plan)
  await own.ending()
  const file = async () => {
    await own.engine.run('merge.writeExperiment', { id: 1, path: own.path('sent.ballast') })
    return own.path('sent.ballast')
  }
  return { ...own, file }
}

describe('a name and a note', () => {
  it('leave it the same experiment, which a second run resumes', async () => {
    const { engine, plan, ending } = await finished()
    engine.experiments.annotate(1, ' Final ', 'For table 2')
    expect(await engine.experiments.start(plan)).toEqual({ id: 1 })
    expect((await ending()).jobs.computed).toBe(0)
    expect(engine.history.list()).toMatchObject([{ name: 'Final', note: 'For table 2' }])
    expect((await engine.history.results(1)).entry.name).toBe('Final')
    expect(() => engine.experiments.annotate(1, ' ', '')).toThrow('An experiment needs a name.')
  })

  it('travel in a file, and overwrite nothing that the receiver wrote', async () => {
    const [from, to] = [await finished(), await testEngine()]
    const send = async () => {
      await to.engine.opener.openExperiments([await from.file()])
      return to.engine.history.list()
    }
    from.engine.experiments.annotate(1, 'Theirs', 'One')
    expect(await send()).toMatchObject([{ name: 'Theirs', note: 'One' }])
    to.engine.experiments.annotate(1, 'Mine', 'Two')
    await send()
    expect(await send()).toMatchObject([{ name: 'Mine', note: 'Two\n\nOne' }])
  })
})

describe('an experiment as a preset', () => {
  it('runs again from its stored data where the file never was, and computes nothing', async () => {
    const [from, to] = [await finished(), await testEngine()]
    await to.engine.opener.openExperiments([await from.file()])
    const { preset, datasets, warnings } = await to.engine.experiments.asPreset(1)
    expect([preset.name, warnings]).toEqual(['Small (copy)', []])
    expect((await to.engine.experiments.asPreset(1)).datasets).toEqual(datasets)
    await to.engine.experiments.start({ preset, datasets })
    expect((await to.ending()).jobs).toMatchObject({ computed: 0, reused: 6 })
  })

  it('keeps newer values of an open data set, and says that they differ', async () => {
    const { engine, dataset, write } = await finished()
    write('mixed.csv', toCsv(mixedRows(150, 2)))
    await engine.opener.reread(dataset.id)
    expect(await engine.experiments.asPreset(1)).toMatchObject({
      datasets: [dataset.id],
      warnings: [expect.stringContaining('"mixed" has changed since the experiment ran')],
    })
    expect(engine.datasets.list()).toMatchObject([{ summary: { rows: 150 } }])
  })
})
