declare module "virtual:court-figures" {
  const address: string;
  export default address;
}

/** Where the build has put Pyodide. */
declare const PYODIDE_FOLDER: string;
