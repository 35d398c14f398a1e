/** Made by `build/animals.ts` from the drawings in this folder. */
declare module "virtual:animals" {
  const urls: { byCard: ReadonlyMap<string, string>; fallback: string };
  export default urls;
}
