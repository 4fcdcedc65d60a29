import type { BluntEvents } from 'blunt-trauma';
import 'blunt-trauma/damage-monitor';
import type {} from 'blunt-trauma/react';
import { useState } from 'react';

export function PilotSheet() {
  const [fields, setFields] = useState<{ name: string; body?: number }>();
  const [penalty, setPenalty] = useState(0);

  function update({ detail: { character, condition } }: BluntEvents['sheet-update']) {
    if (character.ruleset !== 'mekton' || !('locations' in condition)) return;
    setPenalty(condition.locations['right-arm'].penalty);
    // The saved sheet fills the fields once. From then on they are in charge.
    setFields((typed) => typed ?? { name: character.name, body: character.body });
  }

  const { name = '', body } = fields ?? {};
  return (
    <form className="sheet">
      <h2>Pilot's record</h2>
      <label>
        Name <input value={name} onChange={({ target }) => setFields({ name: target.value, body })} />
      </label>{' '}
      <label>
        BODY{' '}
        <input
          type="number"
          value={body ?? ''}
          onChange={({ target }) => setFields({ name, body: target.valueAsNumber || undefined })}
        />
      </label>
      <p>
        Sword arm: <output>{penalty || 'no penalty'}</output>
      </p>
      <damage-monitor
        storage-key="pilot"
        name={name}
        body={body}
        show="figure injuries hit recovery"
        onsheet-update={update}
      />
    </form>
  );
}
