import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

/** An icon in the row of controls under a replay. */
export function ControlButton({
  icon: Icon,
  label,
  ...button
}: { icon: LucideIcon; label: string } & ComponentProps<"button">) {
  return (
    <button type="button" className="button replay-button" aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  );
}
