export { buildProbed as setup } from '#scripts/set-up.js';
