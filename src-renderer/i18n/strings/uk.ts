export const files = import.meta.glob<Record<string, string>>('./*.json', {
  base: '../../../assets/locales/uk',
  eager: true,
  import: 'default',
});
