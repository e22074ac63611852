import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

interface Props {
  icon: "copy" | "link";
  label: string;
  class?: string;
  text(): string;
}

export function CopyButton({ icon, label, class: extra, text }: Props) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      prompt("The browser would not copy this. You can copy it from here.", text());
    }
  }

  return (
    <button type="button" class={extra} onClick={copy}>
      <Icon name={copied ? "check" : icon} />
      <span aria-live="polite">{copied ? "Copied" : label}</span>
    </button>
  );
}
