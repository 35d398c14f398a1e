/** From a cell's centre to a corner, in drawing units. */
export const RADIUS = 50;
export const HALF_HEIGHT = (RADIUS * Math.sqrt(3)) / 2;

export interface Axial {
  q: number;
  r: number;
}

export const centre = ({ q, r }: Axial) => ({ x: 1.5 * RADIUS * q, y: HALF_HEIGHT * (2 * r + q) });

/** Turn an offset clockwise by sixths of a circle. */
export function turned<Spot extends Axial>(spot: Spot, sixths: number): Spot {
  const turns = ((sixths % 6) + 6) % 6;
  return turns === 0 ? spot : turned({ ...spot, q: -spot.r, r: spot.q + spot.r }, turns - 1);
}

/** A flat-topped hexagon with soft corners, around the origin. */
export function hexPath(radius: number, softness = 0.14): string {
  const corner = (index: number) => [Math.cos, Math.sin].map((f) => radius * f((index * Math.PI) / 3));
  const toward = (from: number, to: number) =>
    corner(from).map((value, axis) => (value + ((corner(to)[axis] ?? 0) - value) * softness).toFixed(1));
  const corners = [0, 1, 2, 3, 4, 5].map((i) => `${toward(i, i - 1)}Q${toward(i, i)} ${toward(i, i + 1)}`);
  return `M${corners.join("L")}Z`;
}

/** The `viewBox` around some cells, with a margin and more room above for what stands on them. */
export function frame(spots: Axial[], margin: number, above: number): string {
  const xs = spots.map((spot) => centre(spot).x);
  const ys = spots.map((spot) => centre(spot).y);
  const left = Math.min(...xs) - RADIUS - margin;
  const top = Math.min(...ys) - HALF_HEIGHT - margin - above;
  const width = Math.max(...xs) + RADIUS + margin - left;
  return [left, top, width, Math.max(...ys) + HALF_HEIGHT + margin - top].map(Math.round).join(" ");
}

/** Far cells first, so that near stacks stand in front of them. */
export const backToFront = <Spot extends Axial>(spots: readonly Spot[]) =>
  [...spots].sort((a, b) => centre(a).y - centre(b).y);
