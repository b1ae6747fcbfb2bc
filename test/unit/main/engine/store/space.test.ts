import { statSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { openStore, type Store } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

const MB = 1 << 20

function twoStores() {
  const path = scratchFolder().path('a.db')
  const stores = [openStore(path), openStore(path)]
  onTestFinished(() => stores.forEach((store) => store.close()))
  return stores
}

const addChunk = ({ snapshots }: Store, position: number) =>
  snapshots.addChunk({ snapshot: 'data', position, bytes: new Uint8Array(4 * MB) })
const complete = ({ snapshots }: Store) =>
  snapshots.complete({ id: 'data', dataHash: '', header: {} as any })
const onDisk = ({ path }: Store) => statSync(path).size + statSync(`${path}-wal`).size

it('shrinks the file and its log after the call has returned, in many steps', async () => {
  const [store] = twoStores()
  for (const position of [0, 1, 2, 3]) addChunk(store, position)
  complete(store)
  store.snapshots.release(['data'])
  expect(onDisk(store)).toBeGreaterThan(16 * MB)
  let turns = 0
  const timer = setInterval(() => turns++)
  await store.space.reclaimed()
  clearInterval(timer)
  expect(turns).toBeGreaterThan(16)
  expect(onDisk(store)).toBeLessThan(MB / 2)
})

it('spares the data that another process is reading in', async () => {
  const [app, command] = twoStores()
  for (const position of [0, 1]) addChunk(app, position)
  complete(app)
  addChunk(command, 0)
  app.snapshots.release(['data'])
  await app.space.reclaimed()
  addChunk(command, 1)
  complete(command)
  expect(command.snapshots.byteCount('data')).toBe(8 * MB)
})

it('sweeps up the chunks of a process that ended before their snapshot was whole', async () => {
  const [app, command] = twoStores()
  addChunk(command, 0)
  const swept = async () => {
    app.space.reclaim()
    await app.space.reclaimed()
    return app.snapshots.byteCount('data')
  }
  expect(await swept()).toBe(4 * MB)
  command.close()
  expect(await swept()).toBe(0)
})
