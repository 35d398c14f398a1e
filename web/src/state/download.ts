import { ApiError } from "../transport";
import { inMessenger, share } from "./browser";
import { notify } from "./notice";

/** Hand the user a file. Anything but a `Blob` is saved as JSON. */
export function download(name: string, content: unknown) {
  const blob =
    content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content, null, 1) + "\n"], { type: "application/json" });
  if (inMessenger) {
    const files = [new File([blob], name, { type: blob.type })];
    void share({ files }).then((shared) => shared || notify(new ApiError(0, "no_downloads")));
    return;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
