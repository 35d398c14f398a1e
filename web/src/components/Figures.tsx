import type { ReactNode } from "react";
import "./Figures.css";

/** A few headline numbers, side by side. */
export const Figures = ({ figures }: { figures: [name: string, value: ReactNode, note?: string][] }) => (
  <dl className="figures">
    {figures.map(([name, value, note]) => (
      <div key={name}>
        <dt className="muted">{name}</dt>
        <dd>
          <b>{value}</b> {note}
        </dd>
      </div>
    ))}
  </dl>
);
