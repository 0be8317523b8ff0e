export function refusing(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return "refused";
  }
}
