import { toProblem, type Outcome } from '#core/base/errors'
import { sharingOrder, stagesOf } from '#core/experiment/job/sharing'
import { TimeLeft } from '#core/experiment/plan/time-left'
import type { Pipeline } from '#core/experiment/preset/types'
import type { JobOutcome } from '#core/experiment/results/cell'
import type { RunProgress } from '#core/experiment/results/types'
import { trainingBytes } from '#engine/pool/limits'
import type { WorkerPool } from '#engine/pool/pool'
import type { KeyedJob, StoredExperiment } from '#engine/store/experiments'
import type { Store } from '#engine/store/store'
import type { TaskOutput } from '#engine/tasks/catalogue'
import { addressOf } from '#engine/tasks/snapshot-cache'

/** Results are committed in batches. This keeps each within a quarter of a second of its end. */
const COMMIT_MILLISECONDS = 100

/** Fold by fold, so that methods share its work, and the time left is soon known. */
function inStartingOrder(jobs: KeyedJob[], methods: Pipeline[]): KeyedJob[] {
  const turns: number[] = []
  for (const [turn, method] of sharingOrder(methods).entries()) turns[method] = turn
  return jobs.toSorted(
    (a, b) =>
      a.dataset - b.dataset ||
      a.repeat - b.repeat ||
      a.fold - b.fold ||
      turns[a.method] - turns[b.method],
  )
}

/** Computes and stores the jobs that one experiment still lacks. */
export class Run {
  readonly finished: Promise<RunProgress>
  private readonly resolve: (progress: RunProgress) => void
  private readonly startedAt = performance.now()
  private readonly counts: RunProgress['jobs']
  /** Identical methods share a key, and are computed once. */
  private readonly waiting: Map<string, KeyedJob[]>
  private readonly toCompute: KeyedJob[]
  /** For each method. */
  private readonly stages: string[][]
  private readonly timeLeft: TimeLeft
  private uncommitted: { key: string; outcome: JobOutcome }[] = []
  private timer?: NodeJS.Timeout
  private ending?: Pick<RunProgress, 'state' | 'error'>

  constructor(
    private readonly store: Store,
    private readonly pool: WorkerPool,
    private readonly experiment: StoredExperiment,
    jobs: KeyedJob[],
    private readonly onProgress: (progress: RunProgress) => void,
  ) {
    ;({ promise: this.finished, resolve: this.resolve } = Promise.withResolvers<RunProgress>())
    const done = store.jobs.doneKeys(experiment.id)
    const missing = jobs.filter(({ key }) => !done.has(key))
    this.counts = {
      total: jobs.length,
      computed: 0,
      reused: jobs.length - missing.length,
      failed: 0,
    }
    this.waiting = Map.groupBy(missing, ({ key }) => key)
    this.toCompute = inStartingOrder(
      Array.from(this.waiting.values(), ([first]) => first),
      experiment.preset.methods,
    )
    this.stages = experiment.preset.methods.map(stagesOf)
    const sizes = experiment.datasets.map(({ summary }) => summary.rows * summary.features)
    this.timeLeft = new TimeLeft(sizes, this.toCompute)
  }

  start(): void {
    this.timer = setInterval(() => this.tick(), COMMIT_MILLISECONDS)
    for (const job of this.toCompute) this.submit(job)
    // The wait for the disk costs nothing while the workers compute.
    this.store.space.foldLog()
    this.tick()
  }

  /** Keeps what is done. */
  cancel(): void {
    this.tick()
    this.end({ state: 'cancelled' })
  }

  progress(): RunProgress {
    return {
      experiment: this.experiment.id,
      jobs: { ...this.counts },
      seconds: (performance.now() - this.startedAt) / 1000,
      secondsLeft: this.timeLeft.seconds(this.pool.width),
      workers: this.pool.activity(),
      state: 'running',
      ...this.ending,
    }
  }

  private submit(job: KeyedJob): void {
    const dataset = this.experiment.datasets[job.dataset]
    const { name, summary } = dataset
    const method = this.experiment.preset.methods[job.method].name
    const repeat = job.validation.repeats > 1 || job.repeat > 1 ? `repeat ${job.repeat}, ` : ''
    this.pool.submit({
      kind: 'jobs.run',
      input: { ...addressOf(dataset), job },
      label: `${name} · ${method} · ${repeat}fold ${job.fold}`,
      owner: this,
      bytes: trainingBytes(summary),
      shares: [
        `${this.experiment.id} ${job.dataset} ${job.repeat} ${job.fold}`,
        ...this.stages[job.method],
      ],
      onDone: (outcome) => this.receive(job, outcome),
    })
  }

  private receive(job: KeyedJob, answer: Outcome<TaskOutput<'jobs.run'>>): void {
    const outcome: JobOutcome = answer.ok
      ? { status: 'done', result: answer.value }
      : { status: 'failed', error: answer.problem.message }
    this.uncommitted.push({ key: job.key, outcome })
    this.timeLeft.record(job, answer.ok ? answer.value.spentSeconds : null)
    if (this.uncommitted.length === this.waiting.size) this.tick()
  }

  /** A job counts as finished only once it is committed. */
  private commit(): void {
    if (this.uncommitted.length === 0) return
    this.store.jobs.save(this.uncommitted)
    for (const { key, outcome } of this.uncommitted) {
      const places = this.waiting.get(key)?.length ?? 0
      this.counts[outcome.status === 'done' ? 'computed' : 'failed'] += places
      this.waiting.delete(key)
    }
    this.uncommitted = []
  }

  private tick(): void {
    if (this.ending) return
    try {
      this.commit()
    } catch (error) {
      const { kind, message } = toProblem(error)
      this.end({
        state: 'cancelled',
        error:
          kind === 'input'
            ? `The run stopped. ${message}`
            : `Cannot store results in ${this.store.path}: ${message}.`,
      })
      return
    }
    if (this.waiting.size === 0) this.end({ state: 'finished' })
    else this.onProgress(this.progress())
  }

  private end(ending: Pick<RunProgress, 'state' | 'error'>): void {
    if (this.ending) return
    this.ending = ending
    clearInterval(this.timer)
    this.pool.cancel(this)
    const progress = this.progress()
    this.onProgress(progress)
    this.resolve(progress)
  }
}
