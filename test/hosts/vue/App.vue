<script setup lang="ts">
import 'blunt-trauma';
import 'blunt-trauma/vue';
import { ref } from 'vue';

const body = ref(6);
const status = ref('');
const party: { name: string; count?: number }[] = [{ name: 'Kei' }, { name: 'Rin' }];
</script>

<template>
  <label>BODY <input v-model="body" type="number" /></label>
  <output>{{ status }}</output>
  <damage-monitor
    id="jeff"
    name="Jeff"
    :body="body"
    stopped-bullets-bruise="off"
    @sheet-update="status = $event.detail.condition.status"
  />
  <armor-picker armor="light mesh" />
  <damage-monitor id="unsaved" storage="off" :bruises="false" />
  <combat-scene name="Pier">
    <damage-monitor name="Guard" side="Guards" count="3" compact />
    <damage-monitor v-for="{ name, count } in party" :key="name" :name :count side="Party" compact />
  </combat-scene>
</template>
