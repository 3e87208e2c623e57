/** A copy of the cell that is being dragged, under the pointer. The page knows cells, but not the pieces in them. */
export class DragImage {
  private image: SVGSVGElement | undefined;

  constructor(private readonly container: HTMLElement) {}

  follow({ clientX, clientY }: PointerEvent, cellName: string): void {
    this.image ??= this.copyOf(cellName);
    if (this.image) this.image.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
  }

  drop(): void {
    this.image?.remove();
    this.image = undefined;
  }

  private copyOf(cellName: string): SVGSVGElement | undefined {
    const cell = this.container.querySelector<SVGGraphicsElement>(`[data-cell="${CSS.escape(cellName)}"]`);
    if (!cell?.ownerSVGElement) return undefined;
    const image = cell.ownerSVGElement.cloneNode(true) as SVGSVGElement;
    for (const mark of image.querySelectorAll('.cell, .frame')) mark.remove();
    const { x, y, width, height } = cell.getBBox();
    const onScreen = cell.getBoundingClientRect();
    image.id = 'dragged';
    image.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
    image.setAttribute('width', String(onScreen.width));
    image.setAttribute('height', String(onScreen.height));
    return document.body.appendChild(image);
  }
}
