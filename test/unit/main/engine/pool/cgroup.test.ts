import { expect, it } from 'vitest'
import { cgroupMemoryLimit } from '#engine/pool/cgroup'
import { scratchFolder } from '../../../../support/scratch'

function limitWith(membership: string, files: Record<string, string>) {
  const { folder, write } = scratchFolder()
  write('proc/self/cgroup', membership)
  for (const [name, value] of Object.entries(files)) write(`sys/fs/cgroup/${name}`, `${value}\n`)
  return cgroupMemoryLimit(folder)
}

it("finds the limit that Slurm sets on a parent of the task's group", () => {
  const job = 'system.slice/slurmstepd.scope/job_7'
  const files = {
    'system.slice/memory.max': '9000',
    [`${job}/memory.max`]: '4000',
    [`${job}/step_batch/user/task_0/memory.max`]: 'max',
    'system.slice/slurmstepd.scope/job_8/memory.max': '1000',
  }
  const membership = `0::/${job}/step_batch/user/task_0\n`
  expect(limitWith(membership, files)).toBe(4000)
  expect(limitWith(membership, { ...files, [`${job}/step_batch/memory.high`]: '3000' })).toBe(3000)
})

it('finds it under cgroup v1', () => {
  const files = {
    'memory/slurm/job_7/memory.limit_in_bytes': '4000',
    'memory/slurm/job_7/task_0/memory.limit_in_bytes': '9223372036854771712',
  }
  expect(limitWith('5:cpuset:/\n4:memory:/slurm/job_7/task_0\n0::/\n', files)).toBe(4000)
})

it('finds none where no group has a limit, or there are no groups', () => {
  expect(limitWith('0::/user\n', { 'user/memory.max': 'max' })).toBe(Infinity)
  expect(cgroupMemoryLimit(scratchFolder().folder)).toBe(Infinity)
})
