// A perspective camera, and shapes drawn through it on a 2D canvas.

const PITCH = 0.25;
const EYE_HEIGHT = 112;

export class Camera {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
  }

  /** Start a frame that looks at `x` on the stage, shows `span` centimetres of it, and is turned by `yaw`. */
  aim(x, span, yaw) {
    const { canvas, context } = this;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.lineCap = context.lineJoin = "round";
    const distance = 700;
    Object.assign(this, { x, yaw, distance, focal: distance * Math.min(this.width / span, this.height / 370) });
  }

  /** A point's place on the canvas, and the pixels to a centimetre there. */
  project([x, y, z]) {
    const across = (x - this.x) * Math.cos(this.yaw) - z * Math.sin(this.yaw);
    const towards = (x - this.x) * Math.sin(this.yaw) + z * Math.cos(this.yaw);
    const up = (y - EYE_HEIGHT) * Math.cos(PITCH) - towards * Math.sin(PITCH);
    const scale = this.focal / (this.distance - (y - EYE_HEIGHT) * Math.sin(PITCH) - towards * Math.cos(PITCH));
    return { x: this.width / 2 + across * scale, y: this.height / 2 - up * scale, scale };
  }

  #trace(points) {
    this.context.beginPath();
    for (const { x, y } of points.map((point) => this.project(point))) this.context.lineTo(x, y);
  }

  face(points, colour) {
    this.#trace(points);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** A line `thickness` centimetres thick. */
  line(points, thickness, colour) {
    this.#trace(points);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: thickness * this.project(points[0]).scale });
    this.context.stroke();
  }

  /** A ball that is `inner` where the light falls on it, and `outer` at its rim. */
  ball(centre, radius, inner, outer, light = 0.35) {
    const { x, y, scale } = this.project(centre);
    const r = radius * scale;
    const shading = this.context.createRadialGradient(x - light * r, y - light * r, 0, x, y, r);
    shading.addColorStop(0, inner);
    shading.addColorStop(1, outer);
    this.context.beginPath();
    this.context.arc(x, y, r, 0, 2 * Math.PI);
    this.context.fillStyle = shading;
    this.context.fill();
  }

  label(text, at, size, colour) {
    const { x, y, scale } = this.project(at);
    const font = `800 ${Math.max(13, size * scale)}px system-ui, sans-serif`;
    Object.assign(this.context, { font, textAlign: "center", fillStyle: colour, strokeStyle: "#0d1220", lineWidth: 4 });
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }
}
