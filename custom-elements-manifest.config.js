export default {
  globs: ['src/elements/**/*.ts', 'src/ui/*-widget.ts', 'src/ui/widget.ts'],
  litelement: true,
};
