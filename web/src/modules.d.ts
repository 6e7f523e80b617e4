declare module "virtual:court-figures" {
  const address: string;
  export default address;
}
