import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { FigureWidth } from '#core/report/figures/figure'

/** A paper's figures mostly share one width, so it is kept from one to the next. */
export const usePrint = defineStore('print', () => ({ width: ref<FigureWidth>('one-column') }))
