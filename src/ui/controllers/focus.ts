import type { ReactiveController, ReactiveElement } from 'lit';

/** What can stand in for a control that was in it. Unlike the next button, it does nothing on a second Enter. */
const GROUPS = 'fieldset, .drawer, .area, [role=group]';

function groupsAround(control: Element | null | undefined): HTMLElement[] {
  const group = control?.parentElement?.closest<HTMLElement>(GROUPS);
  return group ? [group, ...groupsAround(group)] : [];
}

/** A control that has done its job and gone leaves the keyboard where it was: on the nearest group that is still there. */
export class FocusController implements ReactiveController {
  #groups: HTMLElement[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** In the shadow root of the card that the host is, or is a panel of. */
  get #focused(): Element | null | undefined {
    return (this.host.renderRoot.getRootNode() as Partial<ShadowRoot>).activeElement;
  }

  hostUpdate(): void {
    this.#groups = groupsAround(this.#focused);
  }

  hostUpdated(): void {
    const groups = this.#groups.splice(0);
    const group = groups.length && !this.#focused && groups.find((each) => each.checkVisibility());
    if (!group) return;
    if (!group.hasAttribute('tabindex')) group.tabIndex = -1;
    group.focus({ preventScroll: true });
  }
}
