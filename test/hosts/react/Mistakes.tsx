// Each line that is marked as a mistake has to be a type error, and no other.
export const Mistakes = () => (
  <>
    <damage-monitor body="strong" /> {/* mistake */}
    <damage-monitor ruleset="gurps" /> {/* mistake */}
    <combat-scene reroll-initiative="maybe" /> {/* mistake */}
    <damage-monitor onstatus-change={({ detail }) => detail.armor} /> {/* mistake */}
  </>
);
