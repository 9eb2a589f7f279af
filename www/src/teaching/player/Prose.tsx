/** A lesson's text, in which **this** is bold. */
export function Prose({ text }: { text: string }) {
  return (
    <>{text.split("**").map((piece, index) => (index % 2 === 1 ? <strong key={piece}>{piece}</strong> : piece))}</>
  );
}
