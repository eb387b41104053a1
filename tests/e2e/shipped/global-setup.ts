export { build as setup } from '#scripts/set-up.js';
