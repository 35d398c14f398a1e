import type { ReactNode } from "react";

const line = { fill: "none", strokeLinecap: "round", strokeLinejoin: "round" } as const;

function Wheat({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${x / 2})`}>
      <path d="M0 0v-20" stroke="#8f6410" strokeWidth="2.2" {...line} />
      <path
        d="M0-7q-7-1-7-8 7 1 7 8q7-1 7-8-7 1-7 8m0-8q-6.5-1-6.5-8 6.5 1 6.5 8q6.5-1 6.5-8-6.5 1-6.5 8m0-6q-4.5-5 0-10 4.5 5 0 10"
        fill="#b9800f"
      />
    </g>
  );
}

function Peak({ x, y, size, snow }: { x: number; y: number; size: number; snow?: boolean }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-21 0-2-31q2-2 4 0L21 0Q0 8-21 0Z" fill="#7d8a9b" />
      <path d="M0-32q1 0 2 1L21 0Q12 3.5 4 4l3-12-7-8Z" fill="#5b6779" />
      {snow && <path d="M-9.5-19-2-31q2-2 4 0l7.5 12L4-21l-4 5-4-5Z" fill="#fff" />}
    </g>
  );
}

function Crown({ x = 0, y, size }: { x?: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-12 11a10 10 0 0 1-3-19 15 13 0 0 1 30 0 10 10 0 0 1-3 19q-12 4-24 0Z" fill="#1f5f33" />
      <path d="M-15-6a15 13 0 0 1 27-8q3 10-7 12-4 8-12 4-8 1-8-8Z" fill="#2f7d3f" />
      <path d="M-9-9q2-6 8-6" stroke="#a5dc7c" strokeWidth="3" {...line} />
    </g>
  );
}

const rings = (
  <g stroke="#d9ab74" strokeWidth="2.6" {...line}>
    <ellipse rx="25" ry="17" />
    <ellipse rx="15" ry="9.5" />
    <ellipse rx="5" ry="3" />
  </g>
);

/** What stands on a stack's top token, whose centre is the origin. Each terrain has a shape of its own. */
const MOTIFS: Partial<Record<string, ReactNode>> = {
  water: (
    <path
      d="M-19-11q5-6 10 0t10 0 10 0M-26 1q5-6 10 0t10 0 10 0 10 0 10 0M-13 13q5-6 10 0t10 0 10 0"
      stroke="#f2fbff"
      strokeWidth="3.4"
      {...line}
    />
  ),
  field: (
    <>
      <Wheat x={-16} y={13} />
      <Wheat x={16} y={13} />
      <Wheat x={0} y={12} />
    </>
  ),
  mountain1: <Peak x={0} y={10} size={0.95} />,
  mountain2: (
    <>
      <Peak x={13} y={8} size={0.85} />
      <Peak x={-7} y={13} size={1.15} />
    </>
  ),
  mountain3: (
    <>
      <Peak x={-17} y={7} size={0.75} snow />
      <Peak x={17} y={7} size={0.8} snow />
      <Peak x={0} y={14} size={1.35} snow />
    </>
  ),
  tree1: (
    <>
      <Crown x={9} y={-2} size={0.8} />
      <Crown x={-9} y={4} size={0.85} />
    </>
  ),
  tree2: (
    <>
      <path d="M-4 0h8l2 17q-6 2-12 0Z" fill="#5a3517" />
      <Crown y={-7} size={1.15} />
    </>
  ),
  tree3: (
    <>
      <path d="M-4 4h8l1 14q-5 2-10 0Z" fill="#5a3517" />
      <path d="M0-34 14-15H8L21-2h-7L27 10Q0 17-27 10L-14-2h-7L-8-15h-6Z" fill="#17502e" />
      <path d="M0-34V13.5Q-14 13-27 10L-14-2h-7L-8-15h-6Z" fill="#26703c" />
    </>
  ),
  building: (
    <>
      <path d="M9-26h7v14H9Z" fill="#5d2019" />
      <path d="M-17-6h34v20q-17 4-34 0Z" fill="#fff4df" />
      <path d="M-23-4 0-26 23-4Z" fill="#74231b" stroke="#74231b" strokeWidth="3" strokeLinejoin="round" />
      <path d="M-11 15V5a4 4 0 0 1 8 0v11Z" fill="#84532d" />
      <path d="M4 2h8v7H4Z" fill="#f2b63c" />
    </>
  ),
  brick: <path d="M-21-12h42v24h-42ZM-21 0h42M-7-12V0M7-12V0M0 0v12" stroke="#ffd9c7" strokeWidth="2.6" {...line} />,
  trunk1: rings,
  trunk2: rings,
};

export const Motif = ({ terrain }: { terrain: string }) => MOTIFS[terrain];
