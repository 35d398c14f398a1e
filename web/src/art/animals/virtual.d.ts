/** Made by `build/animals.ts` from `icons.json` and `drawn/`. */
declare module "virtual:animals" {
  const urls: { byCard: ReadonlyMap<string, string>; fallback: string };
  export default urls;
}
