import type { BluntEvents, DamageMonitor } from 'blunt-trauma';
import 'blunt-trauma/damage-monitor';
import type {} from 'blunt-trauma/react';
import { useRef, useState } from 'react';

export function PilotSheet() {
  const monitor = useRef<DamageMonitor>(null);
  const [{ name, body, penalty }, setSaved] = useState({ name: '', body: 6, penalty: 0 });

  function update({ detail: { character, condition } }: BluntEvents['sheet-update']) {
    if (character.ruleset !== 'mekton' || !('locations' in condition)) return;
    const { penalty } = condition.locations['right-arm'];
    setSaved({ name: character.name, body: character.body, penalty });
  }

  function save({ target: field }: { target: HTMLInputElement }) {
    // An empty or impossible BODY goes back to the saved one.
    if (!field.validity.valid) field.value = field.defaultValue;
    const changes = field.type === 'number' ? { body: field.valueAsNumber } : { name: field.value };
    monitor.current?.apply({ type: 'edit', changes });
  }

  // A new `key` fills a field from the saved sheet.
  return (
    <form className="sheet">
      <h2>Pilot's record</h2>
      <label>
        Name <input key={name} defaultValue={name} maxLength={200} onBlur={save} />
      </label>{' '}
      <label>
        BODY <input key={body} defaultValue={body} type="number" min={1} max={20} required onBlur={save} />
      </label>
      <p>
        Sword arm: <output>{penalty || 'no penalty'}</output>
      </p>
      <damage-monitor
        ref={monitor}
        storage-key="pilot"
        show="figure injuries hit recovery"
        onsheet-update={update}
      />
    </form>
  );
}
