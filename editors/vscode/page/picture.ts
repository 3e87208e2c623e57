import type { LegalMove } from '../src/protocol';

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
    this.container.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  }

  mark(moves: LegalMove[], selected: string | undefined): void {
    for (const dot of this.container.querySelectorAll('.dot')) dot.remove();
    for (const cell of this.container.querySelectorAll<SVGGraphicsElement>('.cell')) {
      const name = cell.dataset.cell;
      const arriving = moves.find(({ from, to }) => from === selected && to === name);
      const leaving = moves.find(({ from }) => from === name);
      cell.classList.toggle('selected', name === selected);
      cell.classList.toggle('movable', leaving !== undefined);
      cell.classList.toggle('target', arriving !== undefined);
      if (arriving) cell.before(dotOn(cell));
      const madeByClick = arriving ?? (leaving?.to === '' ? leaving : undefined);
      cell.replaceChildren(...(madeByClick ? [tooltipOf(madeByClick)] : []));
    }
  }
}

function dotOn(cell: SVGGraphicsElement): SVGElement {
  const { x, y, width, height } = cell.getBBox();
  const dot = document.createElementNS(svgNamespace, 'circle');
  dot.classList.add('dot');
  dot.setAttribute('cx', String(x + width / 2));
  dot.setAttribute('cy', String(y + height / 2));
  dot.setAttribute('r', String(Math.min(width, height) * 0.14));
  return dot;
}

function tooltipOf({ text, description }: LegalMove): SVGElement {
  const title = document.createElementNS(svgNamespace, 'title');
  title.textContent = `${text}\n${description}`;
  return title;
}
