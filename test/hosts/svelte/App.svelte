<script lang="ts">
  import 'blunt-trauma';
  import 'blunt-trauma/svelte';

  let body = $state(6);
  let status = $state('');
</script>

<label>BODY <input bind:value={body} type="number" /></label>
<output>{status}</output>
<damage-monitor
  id="jeff"
  name="Jeff"
  {body}
  stopped-bullets-bruise="off"
  onsheet-update={({ detail }) => (status = detail.condition.status)}
></damage-monitor>
<armor-picker armor="light mesh"></armor-picker>
<damage-monitor id="unsaved" storage="off" bruises={false}></damage-monitor>
<combat-scene name="Pier">
  <damage-monitor name="Guard" side="Guards" count="3" compact></damage-monitor>
  {#each ['Kei', 'Rin'] as name (name)}
    <damage-monitor {name} side="Party" compact></damage-monitor>
  {/each}
</combat-scene>
