<script setup lang="ts">
// Each line that is marked as a mistake has to be a type error, and no other.
</script>

<!-- prettier-ignore -->
<template>
  <damage-monitor body="strong" /> <!-- mistake -->
  <damage-monitor ruleset="gurps" /> <!-- mistake -->
  <combat-scene reroll-initiative="maybe" /> <!-- mistake -->
  <damage-monitor @status-change="$event.detail.armor" /> <!-- mistake -->
</template>
