import { createHash } from 'node:crypto';

/**
 * Nothing loads from, or is sent to, another origin, and the only inline script is the page's boot script.
 * There is no `upgrade-insecure-requests`: it would leave a plain HTTP host with a blank page.
 */
export function contentPolicy(bootScript: string): string {
  const hash = createHash('sha256').update(bootScript).digest('base64');
  return [
    "default-src 'self'",
    `script-src 'self' 'sha256-${hash}'`,
    "img-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'none'",
  ].join('; ');
}
