export const files = import.meta.glob<Record<string, string>>('./*.json', {
  base: '../../../assets/locales/ru',
  eager: true,
  import: 'default',
});
