import { connect } from './install.js';

/** All that the live script is handed. */
export const KIT = { connect };
