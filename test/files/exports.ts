// The least that Roll20 and Foundry put in an exported file.

/** A Roll20 export. An attribute is its `current`, or `[current, max]`. */
export const roll20 = (attributes: Record<string, unknown>) => ({
  schema_version: 1,
  name: 'Jeff',
  attribs: Object.entries(attributes).map(([name, value]) => {
    const [current, max = ''] = [value].flat();
    return { name, current, max };
  }),
});

export const foundry = (body: unknown, locations = {}, items: unknown[] = []) => ({
  name: 'Rei',
  system: { stats: { BODY: { value: body } }, body: { locations } },
  items,
});

export const wearing = (system: object) => foundry(6, {}, [{ name: 'Coat', type: 'armor', system }]);

export const creature = (armorSP: number, locations = {}) => {
  const actor = foundry(6, locations);
  return { ...actor, system: { ...actor.system, creature: { armorSP } } };
};
