import copyToClipboard from 'copy-to-clipboard';

const SCRIPT = '<script src="blunt-trauma.js"></script>';

const EXAMPLES: Record<string, Record<string, string>> = {
  mekton: {
    monitor: `<damage-monitor name="Jeff"
  portrait="&#x1F99D;" body="4"
  attacks="club 12" defense="10"
  injuries="torso 3 wounds 4 bruises"
></damage-monitor>`,
    trimmed: `<damage-monitor id="trimmed"
  name="Jeff" body="4"
  show="header injuries hit"
  locations="torso, head"
></damage-monitor>`,
    picker: `<armor-picker name="Jeff" body="4"
  armor="light mesh; flight jacket"
></armor-picker>`,
    calculator: `<called-shot-calc name="Jeff" body="4"
  weapon="barstool" skill="13"
  defense="10"
></called-shot-calc>`,
  },
  'heavy-gear': {
    monitor: `<damage-monitor ruleset="heavy-gear"
  name="Miranda" portrait="&#x1F985;"
  stamina="30" attacks="9mm pistol 3"
  injuries="light wound left arm"
></damage-monitor>`,
    trimmed: `<damage-monitor ruleset="heavy-gear"
  id="trimmed-gear" name="Miranda"
  stamina="30" show="header injuries hit"
></damage-monitor>`,
    picker: `<armor-picker ruleset="heavy-gear"
  name="Miranda" stamina="30"
  armor="light flak suit"
></armor-picker>`,
    calculator: `<called-shot-calc ruleset="heavy-gear"
  name="Miranda" stamina="30"
  weapon="9mm pistol" skill="4"
  location="head"
></called-shot-calc>`,
  },
};

/** Shows the chosen element, made from the very snippet that is beside it. */
export function showExamples(section: HTMLElement): void {
  const snippet = section.querySelector('pre')!;
  const status = section.querySelector<HTMLElement>('[role=status]')!;
  const chosen = (name: string) => section.querySelector<HTMLInputElement>(`[name=${name}]:checked`)!.value;

  function show(): void {
    const markup = EXAMPLES[chosen('game')]![chosen('element')]!;
    section.querySelector('.example')!.innerHTML = markup;
    snippet.textContent = `${SCRIPT}\n${markup}`;
    status.textContent = '';
  }

  async function copy(): Promise<void> {
    const isCopied = await copyToClipboard(snippet.textContent);
    status.textContent = status.dataset[isCopied ? 'copied' : 'refused']!;
  }

  show();
  for (const choice of section.querySelectorAll('.choice')) choice.addEventListener('change', show);
  section.querySelector('.snippet button')!.addEventListener('click', () => void copy());
}
