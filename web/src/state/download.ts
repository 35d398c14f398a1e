/** Hand the user a file. Anything but a `Blob` is saved as JSON. */
export function download(name: string, content: unknown) {
  const blob =
    content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content, null, 1) + "\n"], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
