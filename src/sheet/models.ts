import { linkModel } from '../log/link-model.js';
import { pageModel } from '../log/page-model.js';
import { notesModel } from './notes-model.js';
import { sheetModel } from './sheet-model.js';

/** The models that a page with only sheets starts with. */
export const SHEET_MODELS = { sheet: sheetModel, page: pageModel, link: linkModel, secret: notesModel };
