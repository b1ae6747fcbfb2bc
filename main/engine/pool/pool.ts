import { isOutOfMemory, toProblem, unwrap, type Outcome } from '#core/base/errors'
import type { RunProgress } from '#core/experiment/results/types'
import type { TaskInput, TaskKind, TaskOutput } from '#engine/tasks/catalogue'
import type { Interim } from '#engine/tasks/context'
import { preferredPosition } from './affinity'
import type { SpawnWorker, TaskMessage, WorkerHandle, WorkerMessage } from './channel'
import type { PoolLimits } from './limits'
import { CHECK_MILLISECONDS, Watchdog } from './watchdog'

interface Request<Kind extends TaskKind = TaskKind> {
  kind: Kind
  input: TaskInput<Kind>
  /** What the worker is shown to be doing. */
  label: string
  /** The run that it belongs to. Without one the user is waiting, so it goes first. */
  owner?: object
  /** The memory that it is expected to need, where that is much. */
  bytes?: number
  /** Names what it can reuse from an earlier task on the same worker. */
  shares?: string
  onInterim?(message: Interim): void
  onDone(outcome: Outcome<TaskOutput<Kind>>): void
}

type Ticket = Request & { firstFault?: string }

interface Slot {
  handle: WorkerHandle
  ticket: Ticket | null
  watchdog?: Watchdog
  lastShared?: string
}

/** Hands tasks to workers, one at a time each, and replaces a worker that dies or hangs. */
export class WorkerPool {
  private readonly slots = new Set<Slot>()
  private urgent: Ticket[] = []
  private background: Ticket[] = []
  private closed = false
  private lacksMemory = false
  private timer?: NodeJS.Timeout

  constructor(
    private readonly spawn: SpawnWorker,
    private limits: PoolLimits,
    private readonly databasePath: string,
  ) {}

  /** How many tasks can run at once just now. */
  get width(): number {
    return this.lacksMemory ? this.busySlots().length : this.limits.workers
  }

  get hasWorkers(): boolean {
    return this.slots.size > 0
  }

  setLimits(limits: PoolLimits): void {
    this.limits = limits
    this.dispatch()
  }

  /** Starts up to `count` workers ahead of need. */
  warmUp(count = Infinity): void {
    while (!this.closed && this.slots.size < Math.min(count, this.limits.workers)) this.addWorker()
  }

  submit<Kind extends TaskKind>(request: Request<Kind>): void {
    this.queueOf(request).push(request)
    this.dispatch()
  }

  /** For a task that the user waits for. */
  async run<Kind extends TaskKind>(
    request: Omit<Request<Kind>, 'owner' | 'onDone'>,
  ): Promise<TaskOutput<Kind>> {
    return unwrap(
      await new Promise<Outcome<TaskOutput<Kind>>>((onDone) => this.submit({ ...request, onDone })),
    )
  }

  /** Drops the owner's waiting tasks and stops its running ones. None of them is answered. */
  cancel(owner: object): void {
    this.background = this.background.filter((ticket) => ticket.owner !== owner)
    for (const slot of this.slots) if (slot.ticket?.owner === owner) this.retire(slot)
    this.dispatch()
  }

  activity(): RunProgress['workers'] {
    return Array.from(this.slots, ({ handle, ticket }) => ({
      pid: handle.pid(),
      job: ticket?.label ?? null,
    }))
  }

  close(): void {
    this.closed = true
    clearInterval(this.timer)
    this.urgent = []
    this.background = []
    for (const slot of this.slots) this.retire(slot)
  }

  private queueOf({ owner }: Ticket): Ticket[] {
    return owner ? this.background : this.urgent
  }

  private busySlots(): Slot[] {
    return [...this.slots].filter(({ ticket }) => ticket)
  }

  private fitsInMemory({ bytes }: Ticket): boolean {
    if (!bytes) return true
    let taken = 0
    for (const { ticket } of this.slots) taken += ticket?.bytes ?? 0
    return taken === 0 || taken + bytes <= (this.limits.bytes ?? Infinity)
  }

  private dispatch(): void {
    const { workers } = this.limits
    this.lacksMemory = false
    for (const slot of this.slots) {
      if (this.slots.size > workers && !slot.ticket) this.retire(slot)
    }
    while (!this.closed) {
      const idle = [...this.slots].find(({ ticket }) => !ticket)
      if (!idle && this.slots.size >= workers) return
      const queue = this.urgent.length > 0 ? this.urgent : this.background
      if (queue.length === 0) return
      const others = this.busySlots().map(({ lastShared }) => lastShared)
      const position = preferredPosition(queue, idle?.lastShared, others)
      const ticket = queue[position]
      this.lacksMemory = !this.fitsInMemory(ticket)
      if (this.lacksMemory) return
      queue.splice(position, 1)
      const slot = idle ?? this.addWorker()
      slot.ticket = ticket
      slot.watchdog = undefined
      slot.lastShared = ticket.shares
      if (ticket.owner)
        this.timer ??= setInterval(() => this.checkWorkers(), CHECK_MILLISECONDS).unref()
      const { kind, input } = ticket
      slot.handle.post({ kind, input, databasePath: this.databasePath } satisfies TaskMessage)
    }
  }

  /** Only computing is watched. Reading a file may honestly wait for a slow drive. */
  private checkWorkers(): void {
    const busy = this.busySlots()
    if (busy.length === 0) {
      clearInterval(this.timer)
      this.timer = undefined
    }
    for (const slot of busy) {
      if (!slot.ticket?.owner) continue
      const limit = slot.ticket.kind === 'jobs.run' ? this.limits.jobSeconds : null
      const fault = (slot.watchdog ??= new Watchdog(slot.handle)).check(limit ?? null)
      if (fault) this.lose(slot, fault)
    }
  }

  private addWorker(): Slot {
    const slot: Slot = {
      ticket: null,
      handle: this.spawn({
        onMessage: (message) => this.receive(slot, message as WorkerMessage),
        onExit: (cause) => this.lose(slot, cause),
      }),
    }
    this.slots.add(slot)
    return slot
  }

  private retire(slot: Slot): void {
    this.slots.delete(slot)
    slot.ticket = null
    slot.handle.kill()
  }

  private receive(slot: Slot, message: WorkerMessage): void {
    const { ticket } = slot
    if (!ticket) return
    if ('outcome' in message) {
      if (!message.outcome.ok && isOutOfMemory(message.outcome.problem)) {
        return this.lose(slot, 'out of memory')
      }
      slot.ticket = null
      this.dispatch()
      ticket.onDone(message.outcome as Outcome<TaskOutput<TaskKind>>)
      return
    }
    try {
      ticket.onInterim?.(message)
    } catch (error) {
      this.retire(slot)
      this.dispatch()
      ticket.onDone({ ok: false, problem: toProblem(error) })
    }
  }

  private lose(slot: Slot, cause: string): void {
    const { ticket } = slot
    if (!this.slots.has(slot)) return
    this.retire(slot)
    if (ticket?.firstFault) {
      const causes = [...new Set([ticket.firstFault, cause])].join(', then ')
      const message = `The worker stopped twice on this task (${causes}).`
      ticket.onDone({ ok: false, problem: { kind: 'internal', message } })
    } else if (ticket) {
      // Memory may have run out, so the second attempt is given more room.
      const bytes = ticket.bytes && 2 * ticket.bytes
      this.queueOf(ticket).unshift({ ...ticket, bytes, firstFault: cause })
    }
    this.dispatch()
  }
}
