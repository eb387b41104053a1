export const files = import.meta.glob<Record<string, string>>('./*.json', {
  base: '../../../assets/locales/en',
  eager: true,
  import: 'default',
});
