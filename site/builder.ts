// The campaign's page has the elements built in, so that it and they share one store and one log.
import '../src/embed/script.js';
import { CampaignBuilder } from '../src/campaign/page/campaign-builder.js';

customElements.define('campaign-builder', CampaignBuilder);
