<script lang="ts">
  // Each line that is marked as a mistake has to be a type error, and no other.
</script>

<damage-monitor body="strong"></damage-monitor> <!-- mistake -->
<damage-monitor ruleset="gurps"></damage-monitor> <!-- mistake -->
<combat-scene reroll-initiative="maybe"></combat-scene> <!-- mistake -->
<damage-monitor onstatus-change={({ detail }) => detail.armor}></damage-monitor> <!-- mistake -->
