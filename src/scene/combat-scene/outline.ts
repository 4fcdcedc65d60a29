// A scene as embed code.
import type { Resolved } from '../../sheet/pages/declaration.js';
import type { Scene } from '../model/scene.js';
import { attributesOfCopy, characterAttributes, fieldsOf, toAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { isTag, MONITOR, type Outline } from '../../notation/outline.js';
import { kebab, quote } from '../../notation/typed.js';
import { site } from '../../storage/site.js';
import { siteLibrary } from '../../elements/store/library.js';
import type { BluntElement } from '../../elements/base/element.js';

/**
 * The scene as it now stands, from the outline of its markup. It names the scene and each fighter by their lasting
 * keys, so that a copy on another page is the same scene with the same sheets.
 */
export function outlineOf(scene: Scene, group: readonly Resolved[], written: Outline): Outline {
  const others = written.children.filter(({ tag }) => isTag(tag) && tag !== MONITOR);
  // A table has its own cast.
  if (scene.showing.table) return { ...written, children: others };
  const { blank } = scene;
  const keyed = (id: string): Attributes => (scene.log === site().log ? { 'storage-key': id } : {});
  const houseRules = Object.keys(scene.state.houseRules).flatMap((rule) => {
    const field = fieldsOf(blank.ruleset)[kebab(rule)];
    return field ? [[kebab(rule), field.write(blank)] as const] : [];
  });

  const described = [...characterAttributes(), 'count', 'out', 'reserve'];
  const fighters = scene.cast.map(({ id, character, sheet, out, reserve }): Outline => {
    const monitor = group.find(({ sheets }) => sheets[0]?.id === id)?.declaration.element as
      BluntElement | undefined;
    const own = monitor?.outline() ?? { tag: MONITOR, attributes: { compact: 'true' }, children: [] };
    const settings = Object.fromEntries(
      Object.entries(own.attributes).filter(([name]) => !described.includes(name)),
    );
    const { table } = sheet.showing;
    const says = table
      ? { table: table.id, name: quote(character.name) }
      : attributesOfCopy(character, toAttributes(blank), siteLibrary.current.entry(id).complete);
    return {
      ...own,
      attributes: {
        ...says,
        ...(out && { out }),
        ...(reserve && { reserve: 'true' }),
        ...settings,
        ...keyed(id),
      },
    };
  });

  const { force } = scene.state;
  const setInPlay = { ...Object.fromEntries(houseRules), ...(force && { force }) };
  const attributes = { ...written.attributes, ...setInPlay, ...keyed(scene.id) };
  return { tag: written.tag, attributes, children: [...fighters, ...others] };
}
