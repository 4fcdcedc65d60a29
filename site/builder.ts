import './builder/campaign-builder.js';
