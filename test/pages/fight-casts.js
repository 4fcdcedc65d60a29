// Four against six, in each rule set.
const monitors = (...all) => all.map((each) => `<damage-monitor compact ${each}></damage-monitor>`).join('');

export const CASTS = {
  mekton: monitors(
    'name="Kei" side="Party" initiative="9" body="7" armor="flight jacket" attacks="thrust kick 15; combat pistol 13" defense="12"',
    'name="Oona" side="Party" initiative="6" body="9" armor="padded vest" attacks="barstool 14" defense="10"',
    'name="Maximilian Vandersloot" side="Party" initiative="7" attacks="sword 13; punch 11; automag 12; kick 10" defense="11"',
    'name="Zoë" side="Party" initiative="8" body="5" attacks="spin kick 14" defense="13"',
    'name="Guard" count="6" side="Guards" body="5" armor="light mesh" attacks="tonfa 11" defense="9"',
  ),
  'heavy-gear': monitors(
    'name="Miranda" side="Party" agility="1" build="1" initiative="2" attacks="9mm pistol 3; fist 3" defense="3"',
    'name="Soren" side="Party" fitness="1" armor="duster" attacks="fist 4 (specialization wrestling)" defense="3"',
    'name="Ada" side="Party" agility="1" attacks="machete 3; fist 2" defense="2"',
    'name="Brother Anselm" side="Party" attacks="staff 4" defense="2"',
    'name="Harbour Rover" count="6" side="Rovers" stamina="20" attacks="club 2" defense="1"',
  ),
};

export const sceneOf = (ruleset, attributes = '') =>
  `<combat-scene name="Last orders" ruleset="${ruleset}" ${attributes}>${CASTS[ruleset]}</combat-scene>`;
