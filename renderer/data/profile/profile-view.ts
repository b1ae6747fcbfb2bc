import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Declaration } from '#core/base/declaration'
import type { Step } from '#core/experiment/preset/types'

export const VIEWS = ['Profile', 'Distributions', 'Projection', 'Preview'] as const

export const NO_SAMPLER: Declaration = {
  id: 'none',
  label: 'None',
  summary: 'Choose a sampler to see the rows that it adds and removes.',
  references: [],
  revision: 0,
  parameters: {},
}

/** Kept from one data set to the next, so that they can be compared by going down the list. */
export const useProfileView = defineStore('profile-view', () => ({
  view: ref<(typeof VIEWS)[number]>('Profile'),
  sampler: shallowRef<Step>({ id: NO_SAMPLER.id }),
}))
