<!-- The questions of an open data set. An answer is stored with it. -->
<script setup lang="ts">
import type { DatasetEntry } from '#core/api/library-types'
import { useDatasets } from '../datasets'
import { withChosenAnswer, withGuessing } from '../import/choices'
import DoubtList from './DoubtList.vue'

defineProps<{ entry: DatasetEntry; showsName?: boolean }>()
const datasets = useDatasets()
</script>

<template>
  <DoubtList
    :outcomes="entry.summary"
    :name="showsName ? entry.name : undefined"
    :is-busy="datasets.isUpdating(entry)"
    @answer="datasets.update(entry, withChosenAnswer(entry.options, $event, entry.summary))"
    @guess="datasets.update(entry, withGuessing(entry.options, $event))"
  />
</template>
