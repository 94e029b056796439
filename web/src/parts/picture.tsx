/** One of the engine's SVGs. As an image, it can run nothing, whatever a puzzle's symbols are. */
export function Picture({ svg, alt }: { svg: string; alt: string }) {
  return (
    <img
      class="picture"
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      alt={alt}
      draggable={false}
      decoding="sync"
    />
  );
}
