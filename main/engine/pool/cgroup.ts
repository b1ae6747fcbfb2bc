// Node reads only the process's own control group. Slurm sets a job's limit on a parent of it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** For cgroup v2 and v1: the line that names the group, where it is mounted, and its limits. */
const HIERARCHIES = [
  { line: /^0::(.*)$/m, mount: 'sys/fs/cgroup', files: ['memory.max', 'memory.high'] },
  { line: /^\d+:memory:(.*)$/m, mount: 'sys/fs/cgroup/memory', files: ['memory.limit_in_bytes'] },
]

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** The lowest memory limit of this process's control group and its parents, or Infinity. */
export function cgroupMemoryLimit(root = '/'): number {
  const membership = readOrEmpty(join(root, 'proc/self/cgroup'))
  const limits = HIERARCHIES.flatMap(({ line, mount, files }) => {
    const steps = line.exec(membership)?.[1].split('/') ?? []
    const groups = steps.map((_, depth) => join(root, mount, ...steps.slice(0, depth + 1)))
    return groups.flatMap((group) => files.map((file) => Number(readOrEmpty(join(group, file)))))
  })
  // A group without a limit says "max".
  return Math.min(...limits.filter((bytes) => bytes > 0))
}
