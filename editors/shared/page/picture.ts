import type { LegalMove } from '../protocol';
import { svgElement } from './dom';

const svgNamespace = 'http://www.w3.org/2000/svg';

/** The server's SVG, with marks for what can be clicked. */
export class Picture {
  private svg = '';

  constructor(private readonly container: HTMLElement) {}

  static cellOf(event: Event): string | undefined {
    return event.target instanceof SVGElement ? event.target.dataset.cell : undefined;
  }

  show(svg: string): void {
    if (svg === this.svg) return;
    this.svg = svg;
    this.container.replaceChildren(svgElement(svg));
  }

  mark(moves: LegalMove[], selected: string | undefined): void {
    for (const frame of this.container.querySelectorAll('.frame')) frame.remove();
    for (const cell of this.container.querySelectorAll<SVGGraphicsElement>('.cell')) {
      const name = cell.dataset.cell;
      const arriving = moves.find(({ from, to }) => from === selected && to === name);
      const leaving = moves.find(({ from }) => from === name);
      cell.classList.toggle('selected', name === selected);
      cell.classList.toggle('movable', leaving !== undefined);
      cell.classList.toggle('target', arriving !== undefined);
      if (arriving || name === selected) cell.after(frameIn(cell));
      const madeByClick = arriving ?? (leaving?.to === '' ? leaving : undefined);
      cell.replaceChildren(...(madeByClick ? [tooltipOf(madeByClick)] : []));
    }
  }
}

/** A frame just inside a cell. Unlike a dot or a tint, it hides nothing of the piece. */
function frameIn(cell: SVGGraphicsElement): SVGElement {
  const { x, y, width, height } = cell.getBBox();
  const inset = Math.min(width, height) * 0.04;
  const frame = document.createElementNS(svgNamespace, 'rect');
  frame.classList.add('frame');
  const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  // Each side is one unit long, so that the style sheet can draw the corners alone.
  const attributes = { ...box, pathLength: 4, 'stroke-width': 2 * inset };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame;
}

function tooltipOf({ text, description }: LegalMove): SVGElement {
  const title = document.createElementNS(svgNamespace, 'title');
  title.textContent = `${text}\n${description}`;
  return title;
}
