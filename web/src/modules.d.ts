declare module "virtual:court-figures" {
  const address: string;
  export default address;
}

declare module "virtual:portraits" {
  const addresses: Record<string, string>;
  export default addresses;
}

/** Where the build has put Pyodide. */
declare const PYODIDE_FOLDER: string;
