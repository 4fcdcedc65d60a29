import { note } from '../../ui/parts/layout.js';
import { t } from '../english.js';
import type { Scene } from '../model/scene.js';

/** It stands by whatever brings someone into a scene that the players have been shown. Only the owner has secrets. */
export const revealNote = ({ log }: Scene) => note(log.secrets && t('joining-reveals'));
