// Runs model.onnx on the rows in fed.json, and prints its likeliest and its sampled actions.
import { readFileSync } from "node:fs";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;
const rows = JSON.parse(readFileSync("fed.json", "utf8"));
const session = await ort.InferenceSession.create(readFileSync("model.onnx"));
const given = await session.run({ obs: new ort.Tensor("float32", rows.flat(), [rows.length, rows[0].length]) });
console.log(JSON.stringify([[...given.deterministic_actions.data], [...given.actions.data]]));
