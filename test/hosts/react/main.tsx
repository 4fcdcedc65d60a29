import 'blunt-trauma';
import 'blunt-trauma/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { PilotSheet } from './PilotSheet';

function App() {
  const [body, setBody] = useState<number | undefined>(6);
  const [status, setStatus] = useState('');
  return (
    <>
      <label>
        BODY
        <input
          type="number"
          value={body ?? ''}
          onChange={({ target }) => setBody(target.valueAsNumber || undefined)}
        />
      </label>
      <output>{status}</output>
      <damage-monitor
        id="jeff"
        name="Jeff"
        body={body}
        stopped-bullets-bruise={false}
        onsheet-update={({ detail }) => setStatus(detail.condition.status)}
      />
      <armor-picker armor="light mesh" />
      <damage-monitor id="unsaved" storage="off" bruises={false} />
      <combat-scene name="Pier">
        <damage-monitor name="Guard" side="Guards" count="3" compact />
        {['Kei', 'Rin'].map((name) => (
          <damage-monitor key={name} name={name} side="Party" compact />
        ))}
      </combat-scene>
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>{location.search === '?recipe' ? <PilotSheet /> : <App />}</StrictMode>,
);
