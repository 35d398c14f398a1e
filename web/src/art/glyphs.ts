/** Each terrain as one flat shape about 44 units wide, which still reads at ten pixels. */
const WAVE = "q5.5-9 11 0t11 0 11 0 11 0v8q-5.5 9-11 0t-11 0-11 0-11 0Z";
const EAR = "h4V4q9-2 9-12-7 1-9 6v-5q8-3 7-11-5 2-7 5 2-7-2-12-4 5-2 12-2-3-7-5-1 8 7 11v5q-2-5-9-6 0 10 9 12Z";
const LOG = "M-18-10a18 9 0 0 1 36 0v20a18 9 0 0 1-36 0ZM-12-10a12 5 0 0 0 24 0 12 5 0 0 0-24 0Z";

export const GLYPHS: Partial<Record<string, string>> = {
  water: `M-22-13${WAVE}M-22 5${WAVE}`,
  field: `M-15 23${EAR}M11 23${EAR}`,
  mountain1: "M-21 15 0-13 21 15Z",
  mountain2: "M-21 18 0-20 21 18Z",
  mountain3: "M-21 20 0-27 21 20Z",
  tree1: "M-4 18v-6h-6a10 10 0 0 1-2-19 12 12 0 0 1 24 0 10 10 0 0 1-2 19H4v6Z",
  tree2: "M-4 23V9a17 17 0 1 1 8 0v14Z",
  tree3: "M0-28 13-9H7L20 11H4v13h-8V11h-16L-7-9h-6Z",
  building: "M0-24 26-1h-7v22H6V7H-6v14h-13V-1h-7Z",
  brick: "M-22 2h20v14h-20ZM2 2h20v14H2ZM-10-16h20v14h-20Z",
  trunk1: LOG,
  trunk2: LOG,
};
