// A stored data set as an experiment sees it.
import type { Column } from './columns'
import type { Dataset } from './dataset'
import { applyMapping, type LabelMapping, type MappedRows } from './label-mapping'
import { foldsFrom } from './roles/fold-column'
import { groupsOf } from './roles/grouping'
import { inputsAmong, type Roles } from './roles/roles'
import { timesOf } from './roles/timing'
import type { LabelledRows } from './rows'

/** All that is chosen after a file is read. */
export interface View {
  mapping: LabelMapping
  roles: Roles
}

/** The chosen classes and the inputs, with what must stay apart and any given folds. */
export type StudyRows = LabelledRows & Pick<Dataset, 'partitions'>

export function applyRoles(data: MappedRows, roles: Roles): StudyRows {
  const { features, ignored = [], labels, classes, partitions } = data
  const [group, time, fold] = [roles.group, roles.time, roles.fold].map(
    (name): Column | undefined => [...features, ...ignored].find((column) => column.name === name),
  )
  return {
    features: inputsAmong(features, roles),
    labels,
    classes,
    partitions: fold ? [foldsFrom(fold)] : partitions,
    ...(group && { groups: groupsOf(group, roles.groupCut) }),
    ...(time && { times: timesOf(time, roles.dateOrder) }),
  }
}

export function studyRows(dataset: Dataset, { mapping, roles }: View): StudyRows {
  return applyRoles(applyMapping(dataset, mapping), roles)
}

export function viewOf({
  mapping,
  summary,
}: {
  mapping: LabelMapping
  summary: { roles: Roles }
}): View {
  return { mapping, roles: summary.roles }
}
