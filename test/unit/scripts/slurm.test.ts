import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../support/scratch'

it.skipIf(process.platform === 'win32').each([
  [4, 'run p.json --shard 2/3 --db study/shard-2.db'],
  [64, 'run p.json --workers 4 --shard 2/3 --db study/shard-2.db'],
])('a task that was given 4 cores and can reach %i does: %s', (cores, expected) => {
  const { folder, write } = scratchFolder()
  chmodSync(write('nproc', `#!/bin/sh\necho ${cores}`), 0o755)
  const slurm = { SLURM_ARRAY_TASK_ID: '2', SLURM_CPUS_PER_TASK: '4' }
  const env = { ...slurm, BALLAST: 'echo', PATH: `${folder}:${process.env.PATH}` }
  const args = ['scripts/cluster/slurm.sh', '--as-shard', '3', 'study', 'p.json']
  expect(execFileSync('bash', args, { env, encoding: 'utf8' })).toBe(`${expected}\n`)
})
