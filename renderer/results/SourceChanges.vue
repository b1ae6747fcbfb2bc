<!-- Above results whose data files are no longer as they were read. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { describeChanges } from '#core/report/wording/storage'
import { call } from '../bridge'
import { attempt } from '../stores/problems'
import { useStorage } from '../stores/storage'

const props = defineProps<{ experiment: number }>()
const storage = useStorage()
const sentences = shallowRef<string[]>([])

async function check(): Promise<void> {
  sentences.value = describeChanges(await call('experiments.changes', { id: props.experiment }))
}
watch([() => props.experiment, () => storage.returns], () => attempt(check), { immediate: true })
</script>

<template>
  <p v-if="sentences.length > 0" class="cautions changes" role="note">
    {{ sentences.join(' ') }} These results are of the data as first read.
  </p>
</template>

<style scoped>
.changes {
  flex: none;
  margin: 10px 16px 0;
}
</style>
