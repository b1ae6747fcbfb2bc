// Times the whole `ballast run` command on a new database, and sets it beside a peer.
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ballast, canPin, machine, median, scratch } from './harness.mjs'

const TURNS = 5
const database = join(scratch, 'study.db')
const presetPath = join(scratch, 'study.json')

export const boosting = (gamma, maxDepth = 3) => ({
  id: 'boosted-trees',
  gamma,
  rounds: 100,
  maxDepth,
  learningRate: 0.1,
})

export function runStudy(preset, { oneCore = false, workers = oneCore ? 1 : undefined } = {}) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(database + suffix, { force: true })
  writeFileSync(presetPath, JSON.stringify(preset))
  const flags = ['--db', database, '--json', ...(workers ? ['--workers', `${workers}`] : [])]
  const { output, seconds } = ballast(['run', presetPath, ...flags], { oneCore })
  const { results } = JSON.parse(output)
  const meanOf = (id) =>
    results.reduce((sum, { metrics }) => sum + metrics[id].mean, 0) / results.length
  return { seconds, f1: meanOf('f1'), auc: meanOf('auc') }
}

/** The file of the last study's `folds` or `scores`. */
export function exported(what) {
  const path = join(scratch, `${what}.csv`)
  ballast(['--db', database, 'export', '1', what, '--out', path])
  return path
}

export function medianRun(runs) {
  const middle = median(runs.map(({ seconds }) => seconds))
  return runs.find(({ seconds }) => seconds === middle)
}

/** The median runs of two sides that take turns, since the machine's pace drifts. Each has run once. */
export function inTurn(ours, theirs, [ownFirst, peerFirst]) {
  const [own, peer] = [[ownFirst], [peerFirst]]
  while (own.length < TURNS) {
    own.push(ours())
    peer.push(theirs())
  }
  return { own: medianRun(own), peer: medianRun(peer) }
}

/** A row is `{ work, own, peerName, peer, must, aim }`. Fails the benchmark if one falls short. */
export function reportRatios(rows) {
  console.log(`\n${machine}${canPin ? '' : '; one core means one thread, not pinned'}.\n`)
  console.log('| Work | Against | Ballast, s | Peer, s | Ratio | Must | Aim | F1 | AUC |')
  console.log('| --- | --- | --: | --: | --: | --: | --: | --: | --: |')
  for (const { work, own, peerName, peer, must, aim } of rows) {
    const ratio = peer.seconds / own.seconds
    const both = (id) => `${own[id].toFixed(3)} / ${peer[id].toFixed(3)}`
    const verdict = `${ratio.toFixed(2)}${ratio < must ? ' (short)' : ''}`
    const seconds = [own, peer].map((side) => side.seconds.toFixed(2))
    const cells = [work, peerName, ...seconds, verdict, must, aim, both('f1'), both('auc')]
    console.log(`| ${cells.join(' | ')} |`)
    if (ratio < must) process.exitCode = 1
  }
}
