// What runtime.mjs needs of JavaScript. tools/translator/library/native.py describes each function. MIT licence.

export class Instance {}

export const IsBool = (value) => typeof value == "boolean";
export const IsNumber = (value) => typeof value == "number";
export const IsText = (value) => typeof value == "string";
export const IsList = Array.isArray;
export const IsDict = (value) => value instanceof Map;
export const IsInstance = (value) => value instanceof Instance;
export const Identical = (a, b) => (a ?? null) === (b ?? null);

export const Truncated = Math.trunc;
export const Xor = (a, b) => (a ^ b) >>> 0;
export const NumberText = String;
export const Characters = (text) => [...text];
export const Utf8 = (text) => [...new TextEncoder().encode(text)];

export const SetItem = (items, index, value) => (items[index] = value);
export const RemoveLast = (items) => items.pop();

export const NewDict = () => new Map();
export const Entries = (map) => map.size;
export const Has = (map, key) => map.has(key);
export const Lookup = (map, key) => map.get(key);
export const Put = (map, key, value) => map.set(key, value);
export const Remove = (map, key) => map.delete(key);
export const Keys = (map) => [...map.keys()];

// A buffer is a plain array, which is far quicker to make than a small typed one.
export const Write = SetItem;
export const EndToEnd = (buffers) => newBuffer(0).concat(...buffers);
export const Filled = (size, value) => Counting(size, value, 0);

// It starts with a fraction in it, so that the engine stores all buffers alike.
function newBuffer(size) {
  const buffer = new Array(size);
  if (size) buffer[0] = 0.5;
  return buffer;
}

export function Counting(size, start, step) {
  const out = newBuffer(size);
  for (let i = 0; i < size; i++) out[i] = start + i * step;
  return out;
}

export function BufferOf(values) {
  const out = newBuffer(values.length);
  for (let i = 0; i < out.length; i++) {
    if (!IsNumber(values[i]) && !IsBool(values[i])) return null;
    out[i] = +values[i];
  }
  return out;
}

export function Gather(buffer, indices) {
  const out = newBuffer(indices.length);
  for (let i = 0; i < out.length; i++) out[i] = buffer[indices[i]];
  return out;
}

export function Scatter(buffer, indices, values) {
  for (let i = 0; i < indices.length; i++) buffer[indices[i]] = values[i];
}

export function OuterSum(a, b) {
  const out = newBuffer(a.length * b.length);
  for (let i = 0, k = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) out[k++] = a[i] + b[j];
  return out;
}

export function Products(a, b, batch, rows, inner, columns) {
  const out = newBuffer(batch * rows * columns);
  for (let row = 0, k = 0; row < batch * rows; row++) {
    const first = ((row / rows) | 0) * inner * columns;
    for (let column = 0; column < columns; column++) {
      let sum = 0;
      for (let i = row * inner, end = i + inner, j = first + column; i < end; i++, j += columns) sum += a[i] * b[j];
      out[k++] = sum;
    }
  }
  return out;
}

export const LayerOf = (weights) => Float64Array.from([...weights, 0, 0, 0]);

// Four sums at once are twice as quick. Any past the last output are dropped.
export function Through(layer, values, outputs) {
  const out = newBuffer(outputs + 3);
  for (let k = 0; k < outputs; k += 4) {
    let p = 0, q = 0, r = 0, s = 0;
    for (let i = 0, j = k; i < values.length; i++, j += outputs) {
      const x = values[i];
      p += x * layer[j], q += x * layer[j + 1], r += x * layer[j + 2], s += x * layer[j + 3];
    }
    out[k] = p, out[k + 1] = q, out[k + 2] = r, out[k + 3] = s;
  }
  return out.slice(0, outputs);
}

export function Each2([result, a, b], operation) {
  const out = (result.data = newBuffer(a.length));
  for (let i = 0; i < a.length; i++) out[i] = operation(a[i], b[i]);
  return result;
}

const floats = (width) => (width == 4 ? Float32Array : Float64Array);

export function ToBase64(buffer, width) {
  return btoa(Array.from(new Uint8Array(floats(width).from(buffer).buffer), (byte) => String.fromCharCode(byte)).join(""));
}

export function FromBase64(text, width) {
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    return BufferOf(new (floats(width))(bytes.buffer));
  } catch {
    return null;
  }
}

const kinds = new WeakMap();
export const FailureKind = (error) => kinds.get(error);
export const FailureText = (error) => error.message;

export function Failure(message, kind) {
  const error = new RangeError(message);
  kinds.set(error, kind ?? "InputError");
  return error;
}

export const Warn = (message) => console.warn(`evenmatch: ${message}`);
export const Now = () => Date.now() / 1000;
export const FreshRandom = Math.random;

/** A game's value, as the runtime takes it. The keys of a Map may be anything, and are left as they are. */
export function inward(value, depth = 0) {
  if (typeof value != "object" || !value) return value ?? null;
  if (depth > 32) throw Failure("this value is nested more than 32 deep");
  const inner = (part) => inward(part, depth + 1);
  if (IsList(value)) return value.map(inner);
  if (ArrayBuffer.isView(value)) return Array.from(value, Number);
  return new Map([...(IsDict(value) ? value : Object.entries(value))].map(([key, part]) => [key, inner(part)]));
}

/** The runtime's value, as plain data. An array, a band or an estimate becomes a list. */
export function outward(value) {
  if (IsDict(value)) return Object.fromEntries([...value].map(([key, part]) => [key, outward(part)]));
  return IsInstance(value) ? outward(value.__iter__()) : IsList(value) ? value.map(outward) : (value ?? null);
}

/** A record, whose properties are its fields in order. */
export class Fields extends Instance {
  __iter__() { return Object.values(this); }
  _copy() { return Object.assign(new this.constructor(), this); }
}
