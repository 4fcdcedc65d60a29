import { writeFileSync } from 'node:fs';
import { manifestText } from './manifest/manifest-text.js';

writeFileSync('custom-elements.json', manifestText());
