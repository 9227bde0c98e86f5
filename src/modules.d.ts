declare module '*.css?inline' {
  const css: string;
  export default css;
}

// The package's main entry reads its data from files, which an edge runtime cannot. This bundle has no types.
declare module 'css-tree/dist/csstree.esm' {
  export * from 'css-tree';
}
