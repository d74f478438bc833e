import type { Mermaid } from 'mermaid';

// A diagram can name pictures and styles by address, and Mermaid fetches them while it measures. An
// address can carry the conversation to a stranger, so it works in a frame that can reach nothing.
const FRAME_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:";

// An image cannot load the page's fonts, so it is measured in one that it will have.
const FONTS = 'system-ui, sans-serif';

export interface Drawing {
  /** An SVG, for an `img`, in which nothing runs or loads. */
  url: string;
  width: number;
  height: number;
}

let loading: Promise<Mermaid> | undefined;
let lastDrawing: Promise<unknown> = Promise.resolve();

/** Rejects with what is wrong with the source. */
export function drawDiagram(source: string, isDark: boolean): Promise<Drawing> {
  // Mermaid's settings are global, so diagrams take turns.
  const drawing = lastDrawing.then(() => draw(source, isDark));
  lastDrawing = drawing.catch(() => {});
  return drawing;
}

async function draw(source: string, isDark: boolean): Promise<Drawing> {
  const mermaid = await (loading ??= loadMermaid());
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    suppressErrorRendering: true,
    theme: isDark ? 'dark' : 'default',
    fontFamily: FONTS,
  });
  const { svg } = await mermaid.render('diagram', source);
  return asImage(svg);
}

function loadMermaid(): Promise<Mermaid> {
  const frame = document.createElement('iframe');
  frame.ariaHidden = 'true';
  frame.inert = true;
  // Mermaid measures text, for which the frame must be laid out.
  frame.className = 'invisible fixed top-0 left-0 h-200 w-200';
  document.body.append(frame);
  const inner = frame.contentWindow as Window & { mermaid: Mermaid };
  const { head } = inner.document;
  const policy = { httpEquiv: 'Content-Security-Policy', content: FRAME_POLICY };
  head.append(Object.assign(inner.document.createElement('meta'), policy));

  const script = inner.document.createElement('script');
  script.src = String(new URL('mermaid/dist/mermaid.min.js', import.meta.url));
  return new Promise((resolve, reject) => {
    script.addEventListener('load', () => resolve(inner.mermaid));
    script.addEventListener('error', () => {
      frame.remove();
      loading = undefined;
      reject(new Error('Capstan could not be reached.'));
    });
    head.append(script);
  });
}

/** Mermaid writes HTML, such as `<br>` in a label, and an image must be XML with a size of its own. */
function asImage(markup: string): Drawing {
  const svg = new DOMParser().parseFromString(markup, 'text/html').querySelector('svg');
  if (!svg) throw new Error('It is empty.');
  const { width, height } = svg.viewBox.baseVal;
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  const xml = new XMLSerializer().serializeToString(svg).toWellFormed();
  return { url: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(xml)}`, width, height };
}
