import { html } from 'htm/preact';
import { useState } from 'preact/hooks';
import { type Address, linkTo } from './address.js';
import type { Child } from './parts.js';

const CONFIRMS_FOR_MS = 3000;

/** Where the browser keeps its clipboard from the page, it shows the text to copy by hand. */
export function CopyButton({ label, text }: { label: string; text: string }): Child {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(setCopied, CONFIRMS_FOR_MS, false);
    } catch {
      prompt('The browser would not let the page copy this. Copy it from here:', text);
    }
  };
  return html`<button class="copy" aria-live="polite" onClick=${copy}>${copied ? '✓ Copied' : label}</button>`;
}

export function copyLink(address: Address): Child {
  return html`<${CopyButton} label="Copy link" text=${new URL(linkTo(address), location.href).href} />`;
}
